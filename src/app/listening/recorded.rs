//! A recording as the only input. It waits for the game, so it is heard at any speed.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::model::Model;
use crate::app::input::{Listener, News};
use crate::engine::Line;
use crate::frontend::turns::TurnSettings;
use crate::platform::listening::{UtteranceReader, recording};
use crate::profile::{Cause, Fault};
use crate::session::{Address, Expectation, Hearing, Session};

pub fn open(file: &Path) -> Result<UtteranceReader, Line> {
    recording::open(file).map(UtteranceReader::new).map_err(|error| unread(file, &error))
}

fn unread(file: &Path, error: &io::Error) -> Line {
    let file = file.display().to_string();
    match error.kind() {
        ErrorKind::InvalidData => Line::new("voice-not-a-recording").with("file", file),
        _ => Fault { file, cause: Cause::System(error.to_string()) }.on_reading(),
    }
}

pub struct Recorded {
    file: PathBuf,
    sound: UtteranceReader,
    model: Model,
    expectation: Expectation,
    pause: Duration,
}

impl Recorded {
    pub fn new(file: &Path, sound: UtteranceReader, model: Model, session: &Session) -> Self {
        let (expectation, pause) = (session.expectation(), TurnSettings::of(session).pause());
        Self { file: file.into(), sound, model, expectation, pause }
    }

    fn next(&mut self) -> Result<Option<Hearing>, Line> {
        let sound = self.sound.next(self.pause, usize::MAX);
        let sound = sound.map_err(|error| unread(&self.file, &error))?;
        let guesses = sound.map(|sound| self.model.hear(&sound, &self.expectation)).transpose()?;
        Ok(guesses.map(|guesses| Hearing { guesses, address: Address::Overheard }))
    }
}

impl Listener for Recorded {
    fn follow(&mut self, session: &Session) {
        (self.expectation, self.pause) = (session.expectation(), TurnSettings::of(session).pause());
    }

    fn news(&mut self) -> Option<News> {
        Some(match self.next() {
            Ok(Some(hearing)) => News::Heard(hearing),
            ended => News::Ended(ended.err()),
        })
    }

    fn is_only_input(&self) -> bool {
        true
    }
}
