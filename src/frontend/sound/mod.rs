//! Sound, synthesized as it is played.
//!
//! `synth` turns notes into samples, `placing` puts them around the listener, and `echo` puts them in
//! a room. `cues` plays a reply's. `bed` is the sound of a place, and `soundscape` fades between those.

mod bed;
mod cues;
mod echo;
mod filters;
mod placing;
mod soundscape;
mod synth;

pub use cues::{Mix, perform};
pub use filters::{Frame, SAMPLE_RATE, frames_in, sum};
pub use soundscape::{Scene, Soundscape};

#[cfg(test)]
pub mod tests;
