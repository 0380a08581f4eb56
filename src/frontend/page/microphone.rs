//! What the browser's recognizer heard, and what the page has to say about it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::Display;
use ts_rs::TS;

use crate::frontend::turns::{TurnSettings, Turns};
use crate::session::{Address, Guesses, Hearing, Reply, Session};

/// A browser that calls itself less likely right than wrong is taken at its word. Beyond that, its
/// confidence has no known scale, and is not used.
const EVEN_ODDS: f32 = 0.5;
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
    /// `address` is what the timing says of it.
    pub fn hearing(&self, address: Address) -> Hearing {
        // A zero means that none is known.
        let confidence = self.alternatives.first().and_then(|first| first.confidence);
        let is_doubted = confidence.is_some_and(|it| it > 0.0 && it < EVEN_ODDS);
        let lines = self.alternatives.iter().map(|it| it.transcript.clone()).collect();
        let address = if self.is_addressed { Address::Invited } else { address };
        Hearing { guesses: Guesses::Ranked { lines, is_doubted }, address }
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
