//! The session through its front door: lines in, text out, with files in memory.

mod asking;
mod backups;
mod bots;
mod brevity;
mod building;
mod challenges;
mod daily;
mod frozen;
mod houses;
mod journal;
mod keeping;
mod kinds;
mod ladders;
mod languages;
pub mod ledger;
mod listening;
mod losing;
mod messages;
mod newcomers;
mod own_words;
mod phrases;
mod saves;
mod seams;
mod settings;
mod settings_file;
mod spoken;
mod stepping;
mod storm;
mod talk;
mod transcripts;
mod voices;

use std::cell::{Cell, RefCell};
use std::time::Duration;

use jiff::civil::Date;

use super::*;
use crate::engine::{Direction, Narration, Nudge, Topic};
use crate::games;
use crate::language::Folder;
use crate::profile::{
    Allowed, Cause, Collection, Document, Fault, Memory, SaveName, Setting, Value,
};

thread_local! {
    static TODAY: Cell<Date> = const { Cell::new(Date::constant(2026, 12, 25)) };
    static ENTROPY: Cell<u64> = const { Cell::new(1) };
    /// The last file that the player was given.
    static CARRIED: RefCell<Option<String>> = const { RefCell::new(None) };
    static OVERHEARD: RefCell<Option<Vec<Line>>> = const { RefCell::new(None) };
}

/// Lets a test see which lines were said, as well as their text.
pub fn overhear(lines: &[Line]) {
    OVERHEARD
        .with_borrow_mut(|heard| heard.iter_mut().for_each(|all| all.extend_from_slice(lines)));
}

/// Has only a calendar, and room for one file.
struct NoDevices;

impl Devices for NoDevices {
    fn hand_over(&mut self, name: &str, _: Option<&str>, text: String) -> Result<Line, Fault> {
        CARRIED.set(Some(text));
        Ok(Line::new("backup-written").with("file", name))
    }

    fn fetch(&mut self, place: Option<&str>) -> Result<Fetched, Fault> {
        Ok(match (CARRIED.with_borrow(Clone::clone), place) {
            (Some(text), Some(_)) => Fetched::Text(text),
            (text, _) => Fetched::Unnamed { newest: text.map(|_| "carried.json".into()) },
        })
    }

    fn today(&self) -> Date {
        TODAY.get()
    }
}

/// How a run is started. By default: English, at a terminal, with no files yet.
#[derive(Clone)]
struct Run {
    game: Option<&'static Listing>,
    rounds: RoundOptions,
    language: Option<Tag>,
    capabilities: Capabilities,
    folders: Vec<Folder>,
    files: Memory,
    commands: Vec<Command>,
}

impl Run {
    fn menu() -> Self {
        Self {
            game: None,
            rounds: RoundOptions::default(),
            language: None,
            capabilities: Capabilities::PERSON,
            folders: Vec::new(),
            files: Memory::default(),
            commands: Vec::new(),
        }
    }

    fn of(game: &str) -> Self {
        Self { game: games::find(game), ..Self::menu() }
    }

    fn seed(mut self, seed: u64) -> Self {
        self.rounds.seed = Some(seed);
        self
    }

    fn mode(mut self, mode: &str) -> Self {
        self.rounds.mode = Some(mode.to_owned());
        self
    }

    fn level(mut self, level: u32) -> Self {
        self.rounds.level = Some(level);
        self
    }

    fn language(self, tag: &Tag) -> Self {
        Self { language: Some(tag.clone()), ..self }
    }

    /// As `--daily=DAY` does.
    fn daily(mut self, day: &str) -> Self {
        self.rounds.day = day.parse().ok();
        Self { commands: vec![Command::new("daily").noun(day)], ..self }
    }

    fn json(self) -> Self {
        Self { capabilities: Capabilities::PROGRAM, ..self }
    }

    fn file(&self, document: &Document) -> Option<String> {
        self.files.read(document).unwrap()
    }

    fn start(&self) -> Player {
        self.start_on(Box::new(self.files.clone()), Box::new(NoDevices))
    }

    fn start_on(&self, storage: Box<dyn Storage>, devices: Box<dyn Devices>) -> Player {
        let flags = Settings { language: self.language.clone(), ..Settings::default() };
        let launch = Launch {
            game: self.game,
            rounds: self.rounds.clone(),
            flags,
            commands: self.commands.clone(),
        };
        let host = Host {
            capabilities: self.capabilities,
            storage,
            devices,
            catalogue: Catalogue::new(self.folders.clone()),
            system_language: Catalogue::source(),
            entropy: ENTROPY.get(),
        };
        let (session, last) = Session::start(launch, host);
        Player { session, last }
    }
}

struct Player {
    session: Session,
    last: Reply,
}

impl Player {
    fn event(&mut self, event: Event) -> String {
        self.last = self.session.handle(event, Duration::ZERO);
        self.last.text()
    }

    fn say(&mut self, line: &str) -> String {
        self.event(Event::Line(line))
    }

    /// The commands that the line was read as, joined by semicolons.
    fn read(&mut self, line: &str) -> String {
        self.say(line);
        self.last.understood.iter().map(ToString::to_string).collect::<Vec<_>>().join(";")
    }

    #[track_caller]
    fn expect(&mut self, line: &str, part: &str) -> &mut Self {
        let reply = self.say(line);
        assert!(reply.contains(part), "{line:?} was answered {reply:?}, without {part:?}");
        self
    }

    /// Says each line, which bars part, and gives the last reply.
    fn say_all(&mut self, lines: &str) -> String {
        lines.split('|').fold(String::new(), |_, line| self.say(line))
    }

    fn state(&self) -> serde_json::Value {
        self.session.state()
    }

    /// What the plainest hint advises.
    fn advice(&self) -> Command {
        let (round, mut out) = (self.session.parts.table.round().unwrap(), Narration::default());
        round.play.tell(Topic::Hint(Nudge::Answer), &mut out);
        round.play.canonical(out.offer.unwrap())
    }

    /// Plays the round out by its hints, typing each command as `phrase` puts it.
    fn finish_with(&mut self, mut phrase: impl FnMut(&Self, Command) -> String) -> Vec<String> {
        let mut replies = Vec::new();
        while self.session.outcome().is_none() && replies.len() < 600 {
            let line = phrase(self, self.advice());
            replies.push(self.say(&line));
        }
        replies
    }

    /// An option as it is read out, and any other command in its plainest words.
    fn words_for(&self, command: Command) -> String {
        let session = &self.session;
        match session.choices().into_iter().find(|choice| choice.command == command) {
            Some(choice) => session.language().phrase(&choice.label),
            None => session.parser().spell(&command),
        }
    }

    fn finish(&mut self) -> Vec<String> {
        self.finish_with(Self::words_for)
    }

    fn has_won(&self) -> bool {
        self.session.outcome() == Some(Outcome::Won)
    }
}

fn shipped() -> Vec<Tag> {
    Catalogue::new(Vec::new()).tags()
}

/// Every game with each of its modes.
fn modes() -> impl Iterator<Item = (&'static str, &'static str)> {
    games::modes(None).map(|mode| (mode.game, mode.id))
}

/// Those whose hints take more than one move to win.
fn long_modes() -> impl Iterator<Item = (&'static str, &'static str)> {
    modes().filter(|(_, mode)| *mode != "hide")
}

/// The shoe game in the living room, with the dog, a ball, and a bin next door.
fn living_room() -> Run {
    Run::of("shoe").seed(games::ALL[0].modes[0].tutorial.unwrap().seed)
}
