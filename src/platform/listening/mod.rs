//! Hearing the player: sound from a [`microphone`] or a [`recording`] is cut into [`utterances`],
//! and [`whisper`] says what each may be. None of it is written anywhere or sent anywhere.

mod cutter;
mod ear;
mod floor;
pub mod microphone;
pub mod model;
mod recording;
mod stream;
mod utterances;
mod voice_detector;
mod whisper;

pub use cutter::Cutter;
pub use ear::{Ear, Narrator, Orders, Report};
pub use recording::Recording;
pub use stream::{Stream, frames_in, peak_level};
pub use whisper::Whisper;
#[cfg(feature = "voice-bench")]
pub use whisper::mel_filters;

#[cfg(test)]
mod tests;
