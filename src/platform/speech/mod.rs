//! Speech that never keeps its caller waiting.
//!
//! A [`Speaker`] leaves requests in a shared queue. One worker thread owns the engine, which may
//! block or hang, and feeds it one utterance at a time.

mod engine;
mod host;
mod platform;
mod progress;
mod queue;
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

/// Each runs from 0 to 100, where 50 is the engine's normal rate and pitch. One that is not given
/// is left as the player has set it for their system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Levels {
    pub rate: Option<u8>,
    pub pitch: Option<u8>,
    pub volume: Option<u8>,
}

/// How speech sounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Delivery {
    pub levels: Levels,
    /// The name of the chosen voice, by language tag.
    pub voices: BTreeMap<String, String>,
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
    /// The chosen voice is not installed, or speaks another language.
    UnknownVoice(String),
}

#[cfg(test)]
mod tests;
