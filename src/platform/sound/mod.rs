//! Playing sound cues: the [`Player`]'s thread sends their samples to a device.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "rodio.rs")]
mod device;
mod player;

use std::io;

pub use player::Player;

use crate::frontend::sound::{Frame, SAMPLE_RATE, frames_in};

trait Output {
    /// Blocks, for a bounded time, while the device has enough to play.
    fn write(&mut self, frames: &[Frame]) -> io::Result<()>;
}

#[cfg(test)]
mod tests;
