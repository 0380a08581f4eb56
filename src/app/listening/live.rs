//! The microphone beside the keyboard. The model is fetched and loaded while the game goes on.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use super::supply::Supply;
use crate::app::audio::Audio;
use crate::app::listener::{Listener, News};
use crate::engine::{Line, Sound};
use crate::frontend::sound::Mix;
use crate::platform::listening::{Ear, Narrator, Orders, Report};
use crate::session::{Hearing, Session};

/// The languages in which the benchmark hears most commands rightly. No language meets its target
/// for that, English included: see docs/measurements.md.
const USABLE: [&str; 1] = ["en"];

enum Message {
    Heard(Hearing),
    Ready,
    Notice(Line),
}

pub struct Live {
    ear: Ear,
    messages: Receiver<Message>,
    turn: Turn,
    /// They wait until the narrator has ended.
    notices: Vec<Line>,
    language: String,
    is_ready: bool,
}

/// The narrator, as the ear's thread sees it.
#[derive(Clone)]
struct Turn {
    audio: Audio,
    /// Nothing, while sound is off.
    mix: Arc<Mutex<Option<Mix>>>,
}

impl Live {
    pub fn start(supply: Result<Supply, Line>, audio: &Audio, session: &Session) -> Self {
        let (orders, (sender, messages)) = (Orders::of(session), mpsc::channel());
        let language = orders.expectation.language.clone();
        let (ear, turn) = (Ear::new(orders), Turn { audio: audio.clone(), mix: Arc::default() });
        let (own_ear, own_turn) = (ear.clone(), turn.clone());
        let send = move |message| _ = sender.send(message);
        thread::spawn(move || {
            let tell = |line| send(Message::Notice(line));
            let fault = match supply.and_then(|supply| supply.load(tell)) {
                Err(fault) => fault,
                Ok(model) => {
                    let send = send.clone();
                    let report = move |report| send(Message::from(report));
                    let Err(error) = own_ear.listen(&model.whisper, own_turn, report) else {
                        return;
                    };
                    model.failed(&error)
                }
            };
            tell(fault);
            tell(Line::new("voice-typing-works"));
        });
        Self { ear, messages, turn, notices: Vec::new(), language, is_ready: false }
    }

    fn warn_of_language(&mut self) {
        if self.is_ready && !USABLE.contains(&self.language.as_str()) {
            self.notices.push(Line::new("voice-experimental"));
        }
    }
}

impl From<Report> for Message {
    fn from(report: Report) -> Self {
        match report {
            Report::Heard(hearing) => Self::Heard(hearing),
            Report::Open => Self::Ready,
            Report::NoMicrophone => Self::Notice(no_microphone()),
        }
    }
}

pub fn no_microphone() -> Line {
    Line::new("voice-no-microphone").with("system", std::env::consts::OS)
}

impl Listener for Live {
    fn follow(&mut self, session: &Session) {
        let (orders, settings) = (Orders::of(session), session.settings());
        *self.turn.mix.lock().unwrap_or_else(PoisonError::into_inner) =
            settings.plays_sound().then(|| Mix::of(settings));
        if self.language != orders.expectation.language {
            self.language.clone_from(&orders.expectation.language);
            self.warn_of_language();
        }
        self.ear.follow_reply(orders);
    }

    fn news(&mut self) -> Option<News> {
        while let Ok(message) = self.messages.try_recv() {
            match message {
                Message::Heard(hearing) => return Some(News::Heard(hearing)),
                Message::Notice(line) => {
                    // Of several that have waited, only the latest progress is true.
                    self.notices.retain(|earlier| earlier.id != line.id);
                    self.notices.push(line);
                }
                Message::Ready if self.is_ready => self.notices = vec![Line::new("voice-awake")],
                Message::Ready => {
                    (self.notices, self.is_ready) = (vec![Line::new("voice-ready")], true);
                    self.warn_of_language();
                }
            }
        }
        let is_due = !self.notices.is_empty() && !self.turn.audio.is_speaking();
        is_due.then(|| News::Notice(std::mem::take(&mut self.notices)))
    }

    fn press_talk_key(&self) {
        self.ear.invite();
    }
}

impl Narrator for Turn {
    fn is_speaking(&self) -> bool {
        self.audio.is_speaking()
    }

    fn is_playing_cues(&self) -> bool {
        !self.audio.is_quiet()
    }

    fn stop(&self) {
        self.audio.stop();
    }

    fn give_way(&self) {
        if let Some(mix) = *self.mix.lock().unwrap_or_else(PoisonError::into_inner) {
            self.audio.player().play(&[Sound::Listening.into()], mix);
        }
    }
}
