//! What the browser's recognizer heard, and what the page has to say about it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::Display;
use ts_rs::TS;

use crate::frontend::turns::{TurnSettings, Turns};
use crate::session::{Calibration, Guess, Hearing, Reply, Session};

/// Browsers are confident of nearly anything, so it takes much for a guess to be clear. These
/// numbers have never been tuned on a real browser.
const CALIBRATION: Calibration = Calibration {
    known: 8.0,
    expected: 40.0,
    number: 160.0,
    sure: 0.7,
    clear: 0.6,
    plausible: 0.35,
    audible: 0.5,
};
/// With less confidence than this, even a number is no words at all.
const FAINTEST: f32 = 0.3;
/// What the second alternative counts for beside the first. Later ones count for less.
const RUNNER_UP: f32 = 0.05;
/// A screen reader never says when it has finished, so it is given this long for each character.
const READING: Duration = Duration::from_millis(55);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Heard {
    /// The best first.
    alternatives: Vec<Alternative>,
    is_addressed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
struct Alternative {
    transcript: String,
    confidence: Option<f32>,
}

impl Heard {
    /// Only the first alternative's confidence means much, and a zero means that none is known.
    /// Then the order of the alternatives is all that counts.
    pub fn hearing(self) -> Hearing {
        let confidence = self.alternatives.first().and_then(|first| first.confidence);
        let guess = |(rank, Alternative { transcript, .. })| Guess {
            words: transcript,
            score: if rank == 0 { 1.0 } else { RUNNER_UP / rank as f32 },
        };
        let mut guesses = Vec::from_iter(self.alternatives.into_iter().enumerate().map(guess));
        match confidence.filter(|it| *it > 0.0) {
            Some(..FAINTEST) => guesses.clear(),
            Some(known) => guesses.iter_mut().for_each(|guess| guess.score *= known.min(1.0)),
            None => {}
        }
        Hearing { guesses, calibration: CALIBRATION, is_addressed: self.is_addressed }
    }
}

/// Each is told by the message `page-microphone-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Display, TS)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum News {
    /// Of hands-free play.
    On,
    Off,
    /// The browser has no recognizer.
    Missing,
    Denied,
    /// The system, and not the browser, has recognition switched off.
    DictationOff,
    Unplugged,
    Failed,
    Installing,
    NotInstalled,
}

pub fn turns_after(reply: &Reply, session: &Session) -> Turns {
    let characters = if session.settings().speaks() { 0 } else { reply.text().chars().count() };
    Turns::after_reply(session, READING * characters as u32)
}

/// How the script is to set its recognizer up.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Listening {
    /// The milliseconds of silence that end an utterance, unless that is left to the browser.
    pause: Option<u32>,
    is_asleep: bool,
    has_headphones: bool,
}

impl Listening {
    pub fn of(session: &Session) -> Self {
        let settings = TurnSettings::of(session);
        let pause = settings.takes_long_pauses.then_some(settings.pause().as_millis() as u32);
        Self { pause, is_asleep: settings.is_asleep, has_headphones: settings.has_headphones }
    }
}
