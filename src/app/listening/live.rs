//! The microphone beside the keyboard. The model is fetched and loaded while the game goes on.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::download::sized;
use super::ear::{Ear, Report, State};
use super::model::ModelSource;
use crate::app::audio::Audio;
use crate::app::input::{Listener, News};
use crate::engine::Line;
use crate::session::{Session, SpeechModel};

pub struct Live {
    ear: Ear,
    reports: Receiver<Report>,
    /// They wait until the narrator has ended.
    notices: Vec<Line>,
    language: String,
    model: Option<SpeechModel>,
    is_ready: bool,
}

impl Live {
    pub fn start(source: Result<ModelSource, Line>, audio: &Audio, session: &Session) -> Self {
        let (state, (sender, reports)) = (State::of(session), mpsc::channel());
        let language = state.expectation.language.clone();
        let ear = Ear { audio: audio.clone(), state: Arc::new(state.into()), reports: sender };
        let own = ear.clone();
        thread::spawn(move || {
            let tell = |line| own.report(Report::Notice(line));
            if let Err(fault) = source.and_then(|source| own.listen(&source.load(tell)?)) {
                tell(fault);
                tell(Line::new("voice-typing-works"));
            }
        });
        Self { ear, reports, notices: Vec::new(), language, model: None, is_ready: false }
    }

    fn warn_of_language(&mut self) {
        let tuning = self.ear.state.lock().expectation.tuning.clone();
        match self.model.filter(|model| self.is_ready && !tuning.is_proven(*model)) {
            Some(SpeechModel::Base) if tuning.model() != SpeechModel::Base => {
                self.notices.push(sized("model-would-help", tuning.model()));
            }
            Some(_) if !tuning.is_proven(tuning.model()) => {
                self.notices.push(Line::new("voice-experimental"))
            }
            _ => {}
        }
    }
}

impl Listener for Live {
    fn follow(&mut self, session: &Session) {
        let state = State::of(session);
        let earlier = std::mem::replace(&mut self.language, state.expectation.language.clone());
        *self.ear.state.lock() = state;
        if self.language != earlier {
            self.warn_of_language();
        }
    }

    fn news(&mut self) -> Option<News> {
        while let Ok(report) = self.reports.try_recv() {
            match report {
                Report::Heard(hearing) => return Some(News::Heard(hearing)),
                Report::Loaded(model) => self.model = Some(model),
                Report::Notice(line) => {
                    // Of several that have waited, only the latest progress is true.
                    self.notices.retain(|earlier| earlier.id != line.id);
                    self.notices.push(line);
                }
                Report::Open if self.is_ready => self.notices = vec![Line::new("voice-awake")],
                Report::Open => {
                    (self.notices, self.is_ready) = (vec![Line::new("voice-ready")], true);
                    self.warn_of_language();
                }
            }
        }
        let is_due = !self.notices.is_empty() && !self.ear.audio.is_speaking();
        is_due.then(|| News::Notice(std::mem::take(&mut self.notices)))
    }

    fn press_talk_key(&self) {
        self.ear.state.lock().turns.invite();
    }
}
