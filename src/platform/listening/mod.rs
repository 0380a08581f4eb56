//! Hearing the player: sound from a [`microphone`] or a [`recording`] is cut into [`utterances`],
//! and [`whisper`] says what each may be. None of it is written anywhere or sent anywhere.

mod hum;
pub mod microphone;
pub mod model;
pub mod recording;
mod stream;
mod utterances;
mod voice_detector;
mod whisper;

pub use hum::Hum;
pub use stream::{FRAME_TIME, Stream, frames_in, peak_level};
pub use utterances::{Step, UtteranceReader, Utterances};
pub use voice_detector::VoiceDetector;
pub use whisper::Whisper;
#[cfg(feature = "voice-bench")]
pub use whisper::{mel_filters, plain::Stage};

#[cfg(test)]
mod tests;
