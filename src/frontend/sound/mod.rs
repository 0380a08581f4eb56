//! Sound cues, synthesized as they are played.
//!
//! `synth` turns a sound's notes into samples, and `placing` puts them around the listener.

mod placing;
mod synth;

pub use placing::{Frame, Mix, perform};
pub use synth::{SAMPLE_RATE, frames_in};

#[cfg(test)]
pub mod tests;
