//! What the session asks of the voice, the transcript and the calendar. No call may keep it waiting.

use jiff::civil::Date;

use crate::engine::Line;
use crate::language::Tag;
use crate::profile::{Cause, Fault, Setting};

/// How the name of a backup's file starts.
pub const BACKUP_NAME: &str = "by-ear-backup";

/// What comes of asking for a file of the player's.
pub enum Fetched {
    Text(String),
    /// They must say which. It may be the newest backup.
    Unnamed {
        newest: Option<String>,
    },
    /// They are being asked, and it will come as an event.
    Later,
}

pub trait Devices {
    /// Where the player is.
    fn today(&self) -> Date;

    /// The default comes first.
    fn voices(&self, _language: &Tag) -> Vec<String> {
        Vec::new()
    }

    /// The exact name of a voice that is named in any case. It need not be among those listed.
    fn voice_named(&self, language: &Tag, name: &str) -> Option<String> {
        self.voices(language).into_iter().find(|voice| voice.to_lowercase() == name.to_lowercase())
    }

    /// The rate, pitch or volume that the player has set for their system, from 0 to 100.
    fn usual_level(&self, _setting: Setting) -> Option<u32> {
        None
    }

    /// Gives the player a file to keep, at the `place` that they typed, and says where it went.
    fn hand_over(
        &mut self,
        name: &str,
        _place: Option<&str>,
        _text: String,
    ) -> Result<Line, Fault> {
        Err(Fault { file: name.to_owned(), cause: Cause::NoFolder })
    }

    fn fetch(&mut self, _place: Option<&str>) -> Result<Fetched, Fault> {
        Ok(Fetched::Unnamed { newest: None })
    }

    /// Starts a transcript, and gives its path.
    fn start_transcript(&mut self) -> Result<String, Fault> {
        Err(Fault { file: String::new(), cause: Cause::NoFolder })
    }

    /// Whether one was being written.
    fn stop_transcript(&mut self) -> bool {
        false
    }

    /// What has gone wrong since the last call. It heads the next reply.
    fn notices(&mut self) -> Vec<Line> {
        Vec::new()
    }
}
