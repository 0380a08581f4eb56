//! Listening to a live microphone. One thread takes turns and cuts utterances, and never falls
//! behind. Another recognizes them.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{io, thread};

use parking_lot::Mutex;

use super::model::Model;
use crate::app::audio::Audio;
use crate::engine::{Line, Sound};
use crate::frontend::sound::Mix;
use crate::frontend::turns::{Advice, Sounds, Turns};
use crate::platform::listening::{FRAME_TIME, Step, Stream, Utterances, VoiceDetector, microphone};
use crate::session::{Address, Expectation, Hearing, Session, SpeechModel};

/// How often a microphone that has gone is looked for.
const RETRY: Duration = Duration::from_secs(2);

pub enum Report {
    Heard(Hearing),
    Loaded(SpeechModel),
    /// The microphone works, for the first time or again.
    Open,
    Notice(Line),
}

/// Clones are for its threads.
#[derive(Clone)]
pub struct Ear {
    pub audio: Audio,
    pub state: Arc<Mutex<State>>,
    pub reports: Sender<Report>,
}

/// How things stand since the last reply.
pub struct State {
    pub expectation: Arc<Expectation>,
    pub turns: Turns,
    /// Nothing, while sound is off.
    mix: Option<Mix>,
}

impl State {
    pub fn of(session: &Session) -> Self {
        Self {
            expectation: Arc::new(session.expectation()),
            turns: Turns::after_reply(session, Duration::ZERO),
            mix: session.settings().plays_sound().then(|| Mix::of(session.settings())),
        }
    }
}

enum Work {
    Recognize(Vec<f32>),
    /// The last sound was the whole utterance.
    Deliver(Address),
}

pub fn no_microphone() -> Line {
    Line::new("voice-no-microphone").with("system", std::env::consts::OS)
}

impl Ear {
    pub fn report(&self, report: Report) {
        // If nobody takes it, the game is over.
        self.reports.send(report).ok();
    }

    /// Returns only if the model fails.
    pub fn listen(&self, model: &Model) -> Result<(), Line> {
        self.report(Report::Loaded(model.size()));
        let ((work, queue), ear) = (mpsc::channel(), self.clone());
        thread::spawn(move || ear.keep_capturing(&work));
        let (mut guesses, mut next) = (None, None);
        while let Some(work) = next.take().or_else(|| queue.recv().ok()) {
            next = queue.try_recv().ok();
            match (work, &next) {
                // The player had only paused, and has said more since.
                (Work::Recognize(_), Some(Work::Recognize(_))) => {}
                (Work::Recognize(sound), _) => {
                    let expected = Arc::clone(&self.state.lock().expectation);
                    guesses = Some(model.hear(&sound, &expected)?);
                }
                (Work::Deliver(address), _) => {
                    let Some(guesses) = guesses.take() else { continue };
                    self.report(Report::Heard(Hearing { guesses, address }));
                }
            }
        }
        Ok(())
    }

    /// A headset that is plugged in late, or again, is picked up.
    fn keep_capturing(&self, work: &Sender<Work>) {
        let mut is_known_missing = false;
        loop {
            if let Ok(stream) = microphone::open() {
                self.report(Report::Open);
                is_known_missing = false;
                if self.capture(stream, work).is_ok() {
                    return;
                }
            }
            if !std::mem::replace(&mut is_known_missing, true) {
                self.report(Report::Notice(no_microphone()));
            }
            thread::sleep(RETRY);
        }
    }

    /// Until the microphone fails, or nothing recognizes any more.
    fn capture(&self, mut stream: Stream, work: &Sender<Work>) -> io::Result<()> {
        let (mut detector, mut utterances) = (VoiceDetector::default(), Utterances::default());
        loop {
            let frame = stream.next_frame()?.ok_or(io::ErrorKind::UnexpectedEof)?;
            let is_voice = detector.hears_voice(&frame);
            let sounds = Sounds {
                is_narrating: self.audio.is_speaking(),
                is_playing_cues: !self.audio.is_quiet(),
                is_voice: Some(is_voice),
                is_mid_utterance: utterances.is_under_way(),
            };
            let State { turns, mix, .. } = &mut *self.state.lock();
            match (turns.pass(FRAME_TIME, sounds), *mix) {
                (Advice::Ignore, _) => {
                    utterances = Utterances::default();
                    continue;
                }
                (Advice::Hush, _) => self.audio.stop(),
                (Advice::GiveWay, Some(mix)) => {
                    self.audio.player().play(&[Sound::LISTENING.into()], mix)
                }
                (Advice::GiveWay | Advice::Listen, _) => {}
            }
            let job = match utterances.add(frame, is_voice, turns.settings.pause()) {
                Some(Step::Lull(sound)) => Work::Recognize(sound),
                Some(Step::Ended) => Work::Deliver(turns.take_address()),
                None => continue,
            };
            if work.send(job).is_err() {
                return Ok(());
            }
        }
    }
}
