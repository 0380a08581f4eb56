//! The command line: raw arguments in, and a checked task or a complaint out.

pub mod definition;
mod help;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ArgMatches;
use clap::error::{ContextKind, ErrorKind};
use jiff::civil::Date;
use strum::VariantArray;

pub use help::help;

use crate::engine::{Arg, Command, Line, OptionValues};
use crate::games::daily::seed_of;
use crate::games::{self, Listing, Mode};
use crate::language::{Catalogue, Tag};
use crate::profile::{Allowed, Setting, Settings};
use crate::session::{Launch, RoundOptions};
use definition::{CHECK, DOCTOR, DOWNLOAD, FILE, FOLDER, HOUSES, LANGUAGES};

pub enum Task {
    Play(Options),
    Doctor(Settings, ListeningOptions),
    /// Into the folder that is named, if one is.
    Download(Option<PathBuf>),
    Languages,
    CheckLanguage(PathBuf),
    Houses,
    CheckHouse(PathBuf),
    Help,
    Version,
}

pub struct Options {
    pub launch: Launch,
    /// A name or a path, which only the program can look up.
    pub house: Option<String>,
    pub transcript: Option<PathBuf>,
    pub is_json: bool,
    pub listening: ListeningOptions,
}

pub struct ListeningOptions {
    pub source: Option<Listening>,
    /// A speech model's folder.
    pub model: Option<PathBuf>,
}

pub enum Listening {
    Microphone,
    Recording(PathBuf),
}

/// The language asked for, even by a command line that is otherwise wrong.
pub fn language(arguments: &[OsString], catalogue: &Catalogue) -> Option<Tag> {
    let words = arguments.iter().filter_map(|argument| argument.to_str());
    let words: Vec<&str> = words.flat_map(|word| word.splitn(2, '=')).collect();
    words.windows(2).rev().find(|pair| pair[0] == "--lang").and_then(|pair| catalogue.find(pair[1]))
}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

pub fn parse(
    arguments: &[OsString],
    catalogue: &Catalogue,
    today: fn() -> Date,
) -> Result<Task, Line> {
    let matches =
        definition::command().try_get_matches_from(arguments).map_err(|e| complaint(&e))?;
    let flags = settings(&matches, catalogue)?;
    let recording = matches.get_one("listen-to").cloned().map(Listening::Recording);
    let source = recording.or(matches.get_flag("listen").then_some(Listening::Microphone));
    let listening = ListeningOptions { source, model: matches.get_one("model").cloned() };
    let (command, own) = matches.subcommand().unzip();
    let path = |check: &ArgMatches, name, lack| check.get_one(name).cloned().ok_or(Line::new(lack));
    Ok(match (command.unwrap_or_default(), own.and_then(ArgMatches::subcommand)) {
        _ if matches.get_flag("help") => Task::Help,
        _ if matches.get_flag("version") => Task::Version,
        (DOCTOR, _) => Task::Doctor(flags, listening),
        (DOWNLOAD, _) => Task::Download(listening.model),
        (LANGUAGES, None) => Task::Languages,
        (LANGUAGES, Some((_, own))) => Task::CheckLanguage(path(own, FOLDER, "cli-needs-folder")?),
        (HOUSES, None) => Task::Houses,
        (HOUSES, Some((CHECK, own))) => Task::CheckHouse(path(own, FILE, "cli-needs-house")?),
        (command, _) => {
            let game = games::find(command);
            let (transcript, is_json) =
                (matches.get_one("transcript").cloned(), matches.get_flag("json"));
            let mut rounds = rounds(&matches, game, today)?;
            let house = text(&matches, "house").map(str::to_owned);
            let is_chosen = |id| rounds.mode.as_ref().is_none_or(|mode| mode == id);
            let takes_house = |game: &Listing| {
                game.modes.iter().any(|mode| mode.takes_house && is_chosen(mode.id))
            };
            if house.is_some() && !game.is_none_or(takes_house) {
                return Err(Line::new("cli-house-not-here"));
            }
            // With a game named, a day only chooses the seed.
            let first = match rounds.day.filter(|_| game.is_none()) {
                _ if command == HOUSES => Some(Command::new("new-house")),
                _ if let Some(code) = text(&matches, "challenge") => {
                    games::challenge(code)?;
                    Some(Command::new("challenge").with_text(code))
                }
                Some(day) => {
                    rounds.seed = None;
                    Some(Command::new("daily").noun(day.to_string()))
                }
                None => None,
            };
            let launch = Launch { game, rounds, flags, commands: Vec::from_iter(first) };
            Task::Play(Options { launch, house, transcript, is_json, listening })
        }
    })
}

fn text<'a>(matches: &'a ArgMatches, flag: &str) -> Option<&'a str> {
    matches.get_one::<String>(flag).map(|value| value.trim())
}

fn wrong(flag: &str, value: &str, allowed: impl Into<Arg>) -> Line {
    Line::new("cli-wrong-value")
        .with("flag", format!("--{flag}"))
        .with("value", value)
        .with("allowed", allowed)
}

fn settings(matches: &ArgMatches, catalogue: &Catalogue) -> Result<Settings, Line> {
    let mut flags = Settings::default();
    if let Some(wanted) = text(matches, "lang") {
        let named = |tag: &Tag| format!("{tag} ({})", catalogue.name(tag));
        let ours = || wrong("lang", wanted, Arg::or(catalogue.tags().iter().map(named)));
        flags.language = Some(catalogue.find(wanted).ok_or_else(ours)?);
    }
    for &setting in Setting::VARIANTS {
        if let Some(typed) = text(matches, setting.as_ref()) {
            let allowed = || wrong(setting.as_ref(), typed, setting.allowed().describe_ids());
            flags.values.insert(setting, setting.read(typed).ok_or_else(allowed)?);
        }
    }
    if let Some(voice) = text(matches, "voice") {
        // A language that has no such voice keeps its own.
        flags.voices =
            catalogue.tags().iter().map(|tag| (tag.to_string(), voice.to_owned())).collect();
    }
    Ok(flags)
}

fn rounds(
    matches: &ArgMatches,
    game: Option<&Listing>,
    today: fn() -> Date,
) -> Result<RoundOptions, Line> {
    let day = day(matches, today)?;
    let mut rounds = RoundOptions { seed: seed(matches, day)?, day, ..RoundOptions::default() };
    if let Some(mode) = text(matches, "mode").map(str::to_lowercase) {
        let modes = games::mode_ids(game);
        if !modes.contains(&mode.as_str()) {
            return Err(wrong("mode", &mode, Arg::or(modes)));
        }
        rounds.mode = Some(mode);
    }
    if let Some(level) = text(matches, "level") {
        let is_meant = |(mode, _): &(&Mode, _)| {
            game.is_none_or(|game| game.id == mode.game)
                && rounds.mode.as_ref().map_or(game.is_some(), |id| id == mode.id)
        };
        let (mode, ladder) =
            games::ladders().find(is_meant).ok_or(Line::new("cli-level-not-here"))?;
        let allowed = || wrong("level", level, Allowed::Between(1..=ladder.levels).describe_ids());
        rounds.level = Some(level.parse().ok().filter(|it| ladder.has(*it)).ok_or_else(allowed)?);
        rounds.mode = Some(mode.id.to_owned());
    }
    let options = games::ALL.iter().flat_map(|game| game.options.iter().map(move |it| (game, it)));
    for (owner, option) in options {
        let Some(value) = text(matches, option.name).map(str::to_lowercase) else { continue };
        if game.is_some_and(|game| game.id != owner.id) {
            return Err(Line::new("cli-other-game")
                .with("flag", format!("--{}", option.name))
                .with("game", owner.id));
        }
        if !option.values.allow(&value) {
            let allowed = match option.values {
                OptionValues::OneOf(words) => Arg::or(words.iter().copied()),
                OptionValues::Between(least, most) => Allowed::Between(least..=most).describe_ids(),
            };
            return Err(wrong(option.name, &value, allowed));
        }
        rounds.own.insert(option.name.to_owned(), value);
    }
    Ok(rounds)
}

fn day(matches: &ArgMatches, today: fn() -> Date) -> Result<Option<Date>, Line> {
    let read = |day: &str| {
        let date = if day.is_empty() { Some(today()) } else { day.parse().ok() };
        date.filter(|date| seed_of(*date).is_some())
            .ok_or_else(|| wrong("daily", day, Line::new("cli-date")))
    };
    text(matches, "daily").map(read).transpose()
}

fn seed(matches: &ArgMatches, day: Option<Date>) -> Result<Option<u64>, Line> {
    let Some(seed) = text(matches, "seed") else { return Ok(day.and_then(seed_of)) };
    if day.is_some() {
        return Err(Line::new("cli-seed-and-daily"));
    }
    let allowed =
        || Line::new("number-between").with("least", 0).with("most", u64::MAX.to_string());
    seed.parse().map(Some).map_err(|_| wrong("seed", seed, allowed()))
}

/// clap's own messages are English.
fn complaint(error: &clap::Error) -> Line {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let flag = argument.split([' ', '[']).next().unwrap_or_default();
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let commands = definition::commands().into_iter().map(|(typed, _)| typed);
            let line = Line::new("cli-unknown-command").with("commands", Arg::or(commands));
            line.with("word", context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::InvalidValue => Line::new("cli-needs-value").with("flag", flag),
        ErrorKind::TooManyValues => Line::new("cli-takes-no-value").with("flag", flag),
        ErrorKind::InvalidUtf8 => Line::new("cli-not-text"),
        _ => Line::new("cli-unknown-argument").with("word", argument.as_str()),
    }
}

#[cfg(test)]
mod tests;
