//! The voice and the transcript, which the session and the event loop share.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use jiff::civil::Date;

use super::audio::Audio;
use crate::engine::Line;
use crate::frontend::options;
use crate::language::Tag;
use crate::platform::storage::{Home, Transcript, backups};
use crate::profile::{Fault, Setting};
use crate::session::{BACKUP_NAME, Devices, Fetched};

#[derive(Clone)]
pub struct Machine {
    pub audio: Audio,
    pub home: Home,
    chosen_path: Option<PathBuf>,
    /// A fault stays until it has been told.
    transcript: Rc<RefCell<Option<Result<Transcript, Fault>>>>,
}

impl Machine {
    /// With a path, the transcript starts at once.
    pub fn new(home: Home, chosen_path: Option<PathBuf>) -> Self {
        let transcript = Rc::new(chosen_path.as_deref().map(Transcript::open).into());
        Self { audio: Audio::default(), home, chosen_path, transcript }
    }

    pub fn transcribe(&self, text: impl FnOnce() -> String) {
        let mut transcript = self.transcript.borrow_mut();
        if let Some(Ok(file)) = &mut *transcript
            && let Err(fault) = file.add(&text())
        {
            *transcript = Some(Err(fault));
        }
    }
}

impl Devices for Machine {
    fn today(&self) -> Date {
        options::today()
    }

    fn voices(&self, language: &Tag) -> Vec<String> {
        self.audio.speaker().voices(language)
    }

    fn voice_named(&self, language: &Tag, name: &str) -> Option<String> {
        self.audio.speaker().voice_named(language, name)
    }

    fn usual_level(&self, setting: Setting) -> Option<u32> {
        self.audio.usual_level(setting).map(Into::into)
    }

    fn hand_over(&mut self, name: &str, place: Option<&str>, text: String) -> Result<Line, Fault> {
        let path = backups::write(&self.home, name, place, &text)?;
        Ok(Line::new("backup-written").with("file", path.display().to_string()))
    }

    fn fetch(&mut self, place: Option<&str>) -> Result<Fetched, Fault> {
        let newest = || backups::newest(&self.home, BACKUP_NAME).map(|it| it.display().to_string());
        Ok(match place {
            Some(place) => Fetched::Text(backups::read(&self.home, place)?),
            None => Fetched::Unnamed { newest: newest() },
        })
    }

    fn start_transcript(&mut self) -> Result<String, Fault> {
        let path = self.chosen_path.clone().unwrap_or_else(|| self.home.transcript());
        self.transcript.replace(Some(Ok(Transcript::open(&path)?)));
        Ok(path.display().to_string())
    }

    fn stop_transcript(&mut self) -> bool {
        self.transcript.borrow_mut().take_if(|transcript| transcript.is_ok()).is_some()
    }

    fn notices(&mut self) -> Vec<Line> {
        let failed = self.transcript.borrow_mut().take_if(|transcript| transcript.is_err());
        let fault = failed.and_then(Result::err).map(|fault| fault.on_writing());
        self.audio.notices().into_iter().chain(fault).collect()
    }
}
