//! Sound cues, synthesized as they are played.
//!
//! `score` says which notes make each sound, `synth` turns notes into samples, `stage` places
//! them around the listener, and the [`Player`]'s thread sends them to a device.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "rodio.rs")]
mod device;
mod player;
mod score;
mod stage;
mod synth;

use std::io;

pub use player::Player;

const SAMPLE_RATE: u32 = 44_100;

/// A sample for the left ear and one for the right, each from -1 to 1.
type Frame = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mix {
    /// From 0 to 100.
    pub volume: u8,
    pub channels: Channels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channels {
    Stereo,
    Mono,
}

trait Output {
    /// Blocks, for a bounded time, while the device has enough to play.
    fn write(&mut self, frames: &[Frame]) -> io::Result<()>;
}

const fn frames_in(milliseconds: u32) -> usize {
    (SAMPLE_RATE * milliseconds / 1000) as usize
}

#[cfg(test)]
mod tests;
