//! Listening to a live microphone. One thread takes turns and cuts utterances, and never falls
//! behind. Another recognizes them.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::floor::{Floor, Manners};
use super::stream::{Stream, frames_in};
use super::utterances::{Step, Utterances};
use super::voice_detector::VoiceDetector;
use super::{Whisper, microphone};
use crate::profile::Setting;
use crate::session::{Expectation, Hearing, Session};

/// How long the talk key waits for speech.
const INVITATION: usize = frames_in(8000);
/// How often a microphone that has gone is looked for.
const RETRY: Duration = Duration::from_secs(2);

/// The game's own voice and sounds.
pub trait Narrator: Send {
    fn is_speaking(&self) -> bool;
    fn is_playing_cues(&self) -> bool;
    fn stop(&self);
    /// Plays the cue that says "your turn".
    fn give_way(&self);
}

#[derive(Clone)]
pub struct Orders {
    pub expectation: Arc<Expectation>,
    pub manners: Manners,
}

impl Orders {
    pub fn of(session: &Session) -> Self {
        let settings = session.settings();
        let manners = Manners {
            has_headphones: settings.is_on(Setting::Headphones),
            takes_long_pauses: settings.is_on(Setting::LongPauses),
            has_unseen_narrator: settings.has_reader_layout(),
        };
        Self { expectation: Arc::new(session.expectation()), manners }
    }
}

pub enum Report {
    Heard(Hearing),
    /// The microphone works, for the first time or again.
    Open,
    NoMicrophone,
}

/// What the event loop tells the threads.
#[derive(Clone)]
pub struct Ear(Arc<Mutex<Shared>>);

struct Shared {
    orders: Orders,
    news: Option<News>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum News {
    Replied,
    TalkKey,
}

enum Work {
    Recognize(Vec<f32>),
    /// The last sound was the whole utterance.
    Deliver {
        is_addressed: bool,
    },
}

impl Ear {
    pub fn new(orders: Orders) -> Self {
        Self(Arc::new(Mutex::new(Shared { orders, news: None })))
    }

    /// Call it once each reply has begun to be spoken.
    pub fn follow_reply(&self, orders: Orders) {
        *self.shared() = Shared { orders, news: Some(News::Replied) };
    }

    /// The next utterance is surely meant for the game.
    pub fn invite(&self) {
        self.shared().news = Some(News::TalkKey);
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns only if the model fails.
    pub fn listen(
        &self,
        whisper: &Whisper,
        narrator: impl Narrator + 'static,
        report: impl Fn(Report) + Clone + Send + 'static,
    ) -> candle_core::Result<()> {
        let (work, queue) = mpsc::channel();
        let (ear, tell) = (self.clone(), report.clone());
        thread::spawn(move || ear.keep_capturing(&narrator, &work, tell));
        self.recognize(whisper, &queue, report)
    }

    /// A headset that is plugged in late, or again, is picked up.
    fn keep_capturing(
        &self,
        narrator: &impl Narrator,
        work: &Sender<Work>,
        report: impl Fn(Report),
    ) {
        let mut is_known_missing = false;
        loop {
            if let Ok(stream) = microphone::open() {
                report(Report::Open);
                is_known_missing = false;
                if self.capture(stream, narrator, work).is_ok() {
                    return;
                }
            }
            if !std::mem::replace(&mut is_known_missing, true) {
                report(Report::NoMicrophone);
            }
            thread::sleep(RETRY);
        }
    }

    /// Until the microphone fails, or nothing recognizes any more.
    fn capture(
        &self,
        mut stream: Stream,
        narrator: &impl Narrator,
        work: &Sender<Work>,
    ) -> io::Result<()> {
        let (mut detector, mut utterances) = (VoiceDetector::default(), Utterances::default());
        let (mut floor, mut invited_for) = (Floor::TAKEN, 0_usize);
        loop {
            let frame = stream.next_frame()?.ok_or(io::ErrorKind::UnexpectedEof)?;
            let (news, manners, is_asleep) = {
                let Shared { orders, news } = &mut *self.shared();
                (news.take(), orders.manners, orders.expectation.is_asleep)
            };
            if let Some(news) = news {
                floor = Floor::TAKEN;
                invited_for = if news == News::TalkKey { INVITATION } else { 0 };
            }
            let (is_voice, was_waiting) = (detector.hears_voice(&frame), floor != Floor::Player);
            // The cue that gives the player the floor must not take it back.
            let is_narrating = narrator.is_speaking() || was_waiting && narrator.is_playing_cues();
            // The talk key has silenced the narrator, and whoever presses it may speak at once.
            floor = match invited_for {
                0 => floor.after_frame(is_narrating, is_voice, manners),
                _ => Floor::Player,
            };
            let is_attentive = !is_asleep || invited_for > 0;
            if floor != Floor::Player && !manners.has_headphones {
                utterances = Utterances::default();
                continue;
            }
            if !utterances.is_under_way() {
                invited_for = invited_for.saturating_sub(1);
                if was_waiting && floor == Floor::Player && is_attentive {
                    narrator.give_way();
                }
            }
            let job = match utterances.add(frame, is_voice, manners.pause()) {
                Some(Step::Began) if manners.has_headphones && is_attentive => {
                    narrator.stop();
                    continue;
                }
                Some(Step::Lull(sound)) => Work::Recognize(sound),
                Some(Step::Ended) => {
                    Work::Deliver { is_addressed: std::mem::take(&mut invited_for) > 0 }
                }
                Some(Step::Began | Step::TooLong) | None => continue,
            };
            if work.send(job).is_err() {
                return Ok(());
            }
        }
    }

    fn recognize(
        &self,
        whisper: &Whisper,
        queue: &Receiver<Work>,
        report: impl Fn(Report),
    ) -> candle_core::Result<()> {
        let (mut guesses, mut next) = (Vec::new(), None);
        while let Some(work) = next.take().or_else(|| queue.recv().ok()) {
            next = queue.try_recv().ok();
            match (work, &next) {
                // The player had only paused, and has said more since.
                (Work::Recognize(_), Some(Work::Recognize(_))) => {}
                (Work::Recognize(sound), _) => {
                    let expected = Arc::clone(&self.shared().orders.expectation);
                    guesses = whisper.guess(&sound, &expected)?;
                }
                (Work::Deliver { is_addressed }, _) => {
                    report(Report::Heard(Hearing {
                        guesses: std::mem::take(&mut guesses),
                        is_addressed,
                    }));
                }
            }
        }
        Ok(())
    }
}
