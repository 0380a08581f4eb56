//! Sound cues, synthesized as they are played.
//!
//! `score` says which notes make each sound, `synth` turns notes into samples, and `placing` puts
//! them around the listener.

mod placing;
mod score;
mod synth;

pub use placing::{Frame, Mix, perform};
pub use synth::{SAMPLE_RATE, frames_in};

#[cfg(test)]
pub mod tests;
