//! The real world, as the session sees it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::audio::Audio;
use crate::language::Tag;
use crate::platform::storage::{Autosaver, Home, Transcript};
use crate::session::{Cause, Document, Fault, Host, SaveName};

pub struct Machine {
    pub home: Home,
    pub autosaver: Autosaver,
    pub audio: Audio,
    /// The session opens and closes it, and the screen writes to it.
    pub transcript: Rc<RefCell<Option<Transcript>>>,
    pub transcript_path: Option<PathBuf>,
}

impl Machine {
    pub fn new(home: Home) -> Self {
        Self {
            autosaver: Autosaver::new(home.clone()),
            home,
            audio: Audio::default(),
            transcript: Rc::default(),
            transcript_path: None,
        }
    }
}

impl Host for Machine {
    fn read(&self, document: &Document) -> Result<Option<String>, Fault> {
        self.home.read(document)
    }

    fn update(
        &mut self,
        document: &Document,
        change: &mut dyn FnMut(Option<String>) -> Result<String, Cause>,
    ) -> Result<(), Fault> {
        self.home.update(document, change)
    }

    fn path(&self, document: &Document) -> String {
        self.home.path(document).display().to_string()
    }

    fn saves(&self) -> Vec<SaveName> {
        self.home.saves()
    }

    fn autosaves(&self) -> Vec<Document> {
        self.home.autosaves()
    }

    fn claim(&mut self, autosave: Option<&Document>) -> bool {
        self.autosaver.claim(autosave)
    }

    fn keep(&mut self, game: &str, text: Option<String>) {
        self.autosaver.keep(game, text);
    }

    fn autosave_fault(&mut self, wait: bool) -> Option<Fault> {
        self.autosaver.fault(wait)
    }

    fn start_transcript(&mut self) -> Result<String, Fault> {
        let path = self.transcript_path.clone().unwrap_or_else(|| self.home.transcript());
        self.transcript.replace(Some(Transcript::open(&path)?));
        Ok(path.display().to_string())
    }

    fn stop_transcript(&mut self) -> bool {
        self.transcript.take().is_some()
    }

    fn voices(&self, language: &Tag) -> Vec<String> {
        self.audio.speaker().voices(language)
    }

    fn fresh_seed(&mut self) -> u64 {
        rand::random()
    }
}
