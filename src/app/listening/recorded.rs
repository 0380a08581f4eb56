//! A recording as the only input. It waits for the game, so it is heard at any speed.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::supply::Loaded;
use crate::app::listener::{Listener, News};
use crate::engine::Line;
use crate::platform::listening::{Cutter, Orders, Recording, Stream};
use crate::profile::{Cause, Fault};
use crate::session::{Hearing, Session};

pub fn open(file: &Path) -> Result<Cutter, Line> {
    Recording::open(file)
        .and_then(Stream::new)
        .map(Cutter::new)
        .map_err(|error| unread(file, &error))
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
    sound: Cutter,
    model: Loaded,
    orders: Orders,
}

impl Recorded {
    pub fn new(file: &Path, sound: Cutter, model: Loaded, session: &Session) -> Self {
        Self { file: file.into(), sound, model, orders: Orders::of(session) }
    }

    fn next(&mut self) -> Result<Option<Hearing>, Line> {
        let sound = self.sound.next(self.orders.manners.pause(), usize::MAX);
        let Some(sound) = sound.map_err(|error| unread(&self.file, &error))? else {
            return Ok(None);
        };
        let guesses = self.model.whisper.guess(&sound, &self.orders.expectation);
        Ok(Some(Hearing {
            guesses: guesses.map_err(|error| self.model.failed(&error))?,
            is_addressed: false,
        }))
    }
}

impl Listener for Recorded {
    fn follow(&mut self, session: &Session) {
        self.orders = Orders::of(session);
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
