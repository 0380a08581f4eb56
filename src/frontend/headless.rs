//! The games with no terminal, voice or files.

use std::ffi::OsString;
use std::time::Duration;

use jiff::civil::Date;

use super::options::{self, Options, Task};
use super::text::plain;
use super::{entropy, houses, json};
use crate::engine::{HouseChoice, Line};
use crate::language::{Catalogue, Tag};
use crate::profile::{Capabilities, Document, Memory, SaveName};
use crate::session::{Devices, Event, Host, Launch, Session};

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

struct Calendar;

impl Devices for Calendar {
    fn today(&self) -> Date {
        options::today()
    }
}

pub fn host_in_memory(files: Memory, catalogue: Catalogue, system_language: Tag) -> Host {
    Host {
        capabilities: Capabilities::PROGRAM,
        storage: Box::new(files),
        devices: Box::new(Calendar),
        catalogue,
        system_language,
        entropy: entropy(),
    }
}

impl Headless {
    /// Takes the program's arguments, and gives the game with its first object, or else a complaint.
    pub fn start(arguments: &[&str]) -> Result<(Self, String), String> {
        Self::start_among(arguments, houses::built_in)
    }

    /// `find` gives the house that `--house` names.
    pub(crate) fn start_among(
        arguments: &[&str],
        find: fn(&str) -> Option<HouseChoice>,
    ) -> Result<(Self, String), String> {
        let arguments: Vec<OsString> = arguments.iter().map(OsString::from).collect();
        let catalogue = Catalogue::new(Vec::new());
        let system_language =
            options::language(&arguments, &catalogue).unwrap_or_else(Catalogue::source);
        let launch = launch(&arguments, &catalogue, find)
            .map_err(|complaint| plain(&catalogue.open(&system_language), &[complaint]))?;
        let files = Memory::default();
        let host = host_in_memory(files.clone(), catalogue, system_language);
        let (session, opening) = Session::start(launch, host);
        let opening = json::line(&opening, &session);
        Ok((Self { session, files }, opening))
    }

    /// Plays one line, and gives the JSON object that answers it. After `quit` or `pause` there is
    /// no more play, and the text is empty.
    pub fn send(&mut self, line: &str) -> String {
        let reply = self.session.handle(Event::Line(line), Duration::ZERO);
        json::line(&reply, &self.session)
    }

    /// Makes the text of a save file available to `load NAME`. False if the name is empty or too long.
    pub fn add_save(&mut self, name: &str, text: &str) -> bool {
        SaveName::new(name).map(|name| self.files.put(Document::Save(name), text)).is_some()
    }
}

#[cfg(feature = "voice-bench")]
impl Headless {
    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn hear(&mut self, hearing: &crate::session::Hearing) -> Option<String> {
        let reply = self.session.handle(Event::Heard(hearing), Duration::ZERO);
        reply.heard.is_some().then(|| json::line(&reply, &self.session))
    }
}

fn launch(
    arguments: &[OsString],
    catalogue: &Catalogue,
    find: fn(&str) -> Option<HouseChoice>,
) -> Result<Launch, Line> {
    let task = options::parse(arguments, catalogue, options::today)?;
    let Task::Play(Options { mut launch, house, .. }) = task else {
        return Err(Line::new("cli-see-help"));
    };
    if let Some(wanted) = house {
        let found = find(&wanted).ok_or_else(|| houses::unknown(&wanted, &[]));
        launch.rounds.house = Some(found?);
    }
    Ok(launch)
}
