//! The games with no terminal, voice or files.

use std::ffi::OsString;
use std::time::Duration;

use super::cli::{self, Task};
use super::{json, plain};
use crate::engine::Line;
use crate::language::Catalogue;
use crate::platform::terminal::{LONGEST_LINE, is_too_long};
use crate::session::{Document, Event, Launch, Memory, SaveName, Session, Surroundings};

/// A game played through the `--json` protocol, inside this process. Saves are kept in memory.
///
/// ```
/// let (mut game, _opening) = by_ear::Headless::start(&["escape"]).unwrap();
/// assert!(game.send("walk to the kitchen").contains(r#""understood":["go kitchen"]"#));
/// ```
pub struct Headless {
    session: Session,
    files: Memory,
}

impl Headless {
    /// Takes the program's arguments, and gives the game with its first object, or else a complaint.
    pub fn start(arguments: &[&str]) -> Result<(Self, String), String> {
        let arguments: Vec<OsString> = arguments.iter().map(OsString::from).collect();
        let catalogue = Catalogue::new(Vec::new());
        let options = cli::parse(&arguments, &catalogue).and_then(|task| match task {
            Task::Play(options) => Ok(options),
            _ => Err(Line::new("cli-see-help")),
        });
        let system_language =
            cli::language(&arguments, &catalogue).unwrap_or_else(Catalogue::source);
        let cli::Options { game, wish, flags, .. } =
            options.map_err(|complaint| plain(&catalogue.open(&system_language), &[complaint]))?;
        let surroundings = Surroundings { takes_canonical: true, ..Surroundings::default() };
        let launch = Launch { catalogue, game, wish, flags, system_language, surroundings };
        let files = Memory::new(rand::random());
        let mut game = Self { session: Session::start(launch, Box::new(files.clone())), files };
        let opening = game.reply();
        Ok((game, opening))
    }

    /// Plays one line, and gives the JSON object that answers it. After `quit` or `pause` there is
    /// no more play, and the text is empty.
    pub fn send(&mut self, line: &str) -> String {
        let event =
            if is_too_long(line) { Event::TooLong(LONGEST_LINE) } else { Event::Line(line) };
        if !self.session.is_leaving() {
            self.session.handle(event, Duration::ZERO);
        }
        self.reply()
    }

    /// Makes the text of a save file available to `load NAME`. False if the name is empty or too long.
    pub fn add_save(&mut self, name: &str, text: &str) -> bool {
        SaveName::new(name).map(|name| self.files.put(Document::Save(name), text)).is_some()
    }

    fn reply(&mut self) -> String {
        let reply = self.session.reply();
        json::line(&reply, &self.session)
    }
}
