//! What the browser's recognizer heard, and what the page has to say about it.

use serde::{Deserialize, Serialize};
use strum::AsRefStr;

use crate::engine::Line;
use crate::profile::Setting;
use crate::session::{Guess, Hearing, Session};

/// For a recognizer that gives none.
const USUAL_CONFIDENCE: f32 = 0.9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Heard {
    /// The best first.
    alternatives: Vec<Alternative>,
    is_addressed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Alternative {
    transcript: String,
    confidence: Option<f32>,
}

impl Heard {
    /// Browsers are confident of nearly anything, so it is steeply discounted. Only the first
    /// alternative's confidence means much.
    pub fn hearing(self) -> Hearing {
        let given = self.alternatives.first().and_then(|first| first.confidence);
        let best = given.filter(|it| *it > 0.0).unwrap_or(USUAL_CONFIDENCE).min(1.0).powi(4);
        let guess = |(rank, Alternative { transcript, .. })| Guess {
            words: transcript,
            chance: if rank == 0 { best } else { best * (1.0 - best) * 0.2_f32.powi(rank) },
        };
        let guesses = (0..).zip(self.alternatives).map(guess).collect();
        Hearing { guesses, is_addressed: self.is_addressed }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, AsRefStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum News {
    /// Of hands-free play.
    On,
    Off,
    /// The browser has no recognizer.
    Missing,
    Denied,
    Unplugged,
    Failed,
    Installing,
    NotInstalled,
}

impl News {
    pub fn line(self) -> Line {
        Line::new(format!("page-microphone-{}", self.as_ref()))
    }
}

/// How the script is to take turns.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listening {
    has_headphones: bool,
    takes_long_pauses: bool,
    is_asleep: bool,
}

impl Listening {
    pub fn of(session: &Session) -> Self {
        Self {
            has_headphones: session.settings().is_on(Setting::Headphones),
            takes_long_pauses: session.settings().is_on(Setting::LongPauses),
            is_asleep: session.is_asleep() || session.is_leaving(),
        }
    }
}
