//! Speech that never keeps its caller waiting.
//!
//! A [`Speaker`] leaves requests on a shared board. One worker thread owns the engine, which may
//! block or hang, and feeds it one utterance at a time.

mod board;
mod engine;
mod host;
mod progress;
mod speaker;
mod system;
mod text;
mod voices;
mod worker;

use std::collections::BTreeMap;

pub use host::host;
pub use speaker::Speaker;

use crate::language::Tag;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Utterance {
    pub text: String,
    pub language: Tag,
}

/// How speech sounds. Each level runs from 0 to 100.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    /// 50 is normal, and 100 the engine's fastest.
    pub rate: u8,
    /// 50 is normal, and 100 the engine's highest.
    pub pitch: u8,
    pub volume: u8,
    /// The name of the chosen voice, by language tag.
    pub voices: BTreeMap<String, String>,
}

impl Delivery {
    const NORMAL: u8 = 50;
    const MOST: u8 = 100;
}

impl Default for Delivery {
    fn default() -> Self {
        Self {
            rate: Self::NORMAL,
            pitch: Self::NORMAL,
            volume: Self::MOST,
            voices: BTreeMap::new(),
        }
    }
}

/// A fault to tell the player about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The speech service is missing, or will not start.
    NoService,
    /// The service takes text, but has never got to the end of any.
    NoAudio,
    /// The service has died or frozen.
    Stopped,
    /// Text in this language is being read by a voice of another.
    NoVoice(Tag),
}

#[cfg(test)]
mod tests;
