//! A way in to the loaders of translations, settings, houses and challenges, which only `fuzz/` builds.

use std::time::Duration;

use super::headless::host_in_memory;
use crate::engine::{Arg, Line};
use crate::games::{self, house};
use crate::language::{self, Catalogue, Folder, Register, Tag};
use crate::profile::{Capabilities, Document, Memory, SaveName, Settings};
use crate::session::{Event, Host, Launch, Session};

fn translation(path: &str, text: &str) -> (Tag, Folder) {
    let tag: Tag = "pl".parse().unwrap_or_default();
    (tag.clone(), Folder::new(tag, [(path.to_owned(), text.to_owned())]))
}

/// Each of a translation's messages, as the voice would be given it.
pub fn say_messages(text: &str) -> Vec<String> {
    let (tag, folder) = translation("common.ftl", text);
    let language = Catalogue::new(vec![folder]).open(&tag);
    let ids = || text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim().to_owned()));
    let nouns = || ids().take(3).map(Line::new);
    let say = |(wording, id): (usize, String)| {
        let line = Line { wording, ..Line::new(id) }.with("count", wording).with("name", "Al");
        let line = line.with("room", Arg::and(nouns().take(1))).with("things", Arg::or(nouns()));
        language.pronounce(&language.render(&line, Register::default()))
    };
    ids().enumerate().map(say).collect()
}

/// How much the check finds in a translation's file.
pub fn check(path: &str, text: &str) -> usize {
    language::check(&translation(path, text).1).len()
}

/// The replies to some lines, with a file of command words and one of settings in place.
pub fn play(words: &str, settings: &str, lines: &[&str]) -> Vec<String> {
    let ((tag, folder), files) = (translation("words/common.ftl", words), Memory::default());
    files.put(Document::Settings, settings);
    replies(files, vec![folder], tag, lines)
}

/// What a house file's faults are or, if it has none, the replies to some play in it.
pub fn play_in_house(file: &str) -> Vec<String> {
    if let Err(faults) = house::read(file) {
        let english = Catalogue::new(Vec::new()).open(&Catalogue::source());
        assert!(!faults.is_empty());
        return faults.iter().map(|fault| english.phrase(&fault.in_file("house"))).collect();
    }
    let files = Memory::default();
    SaveName::new("own").into_iter().for_each(|name| files.put(Document::House(name), file));
    let turns = ["map", "hint", "hint", "hint", "yes", "save", "load"];
    let modes = games::modes(None).filter(|mode| mode.takes_house);
    let starts = Vec::from_iter(modes.map(|mode| format!("play {} {}", mode.game, mode.id)));
    let visits =
        starts.iter().flat_map(|start| ["menu", start, "use house own"].into_iter().chain(turns));
    let lines: Vec<&str> = visits.collect();
    replies(files, Vec::new(), Catalogue::source(), &lines)
}

/// Why a challenge is refused or, if it is not, the replies to some play in it.
pub fn take_challenge(text: &str) -> Vec<String> {
    if let Err(complaint) = games::challenge(text) {
        let english = Catalogue::new(Vec::new()).open(&Catalogue::source());
        return vec![english.phrase(&complaint)];
    }
    let start = format!("challenge {text}");
    let lines = [&start, "map", "hint", "hint", "hint", "yes", "save", "load", "share"];
    replies(Memory::default(), Vec::new(), Catalogue::source(), &lines)
}

fn replies(files: Memory, folders: Vec<Folder>, tag: Tag, lines: &[&str]) -> Vec<String> {
    let host = Host {
        capabilities: Capabilities::PERSON,
        entropy: 1,
        ..host_in_memory(files, Catalogue::new(folders), Catalogue::source())
    };
    let flags = Settings { language: Some(tag), ..Settings::default() };
    let (mut session, opening) = Session::start(Launch { flags, ..Launch::default() }, host);
    let replies = lines.iter().map(|line| session.handle(Event::Line(line), Duration::ZERO));
    [opening].into_iter().chain(replies).map(|reply| reply.text()).collect()
}
