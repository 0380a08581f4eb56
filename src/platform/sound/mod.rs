//! Playing sound: the [`Player`]'s thread sends its samples to a device.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "rodio.rs")]
mod device;
mod player;

use std::io;

pub use player::Player;

use crate::frontend::sound::{Frame, SAMPLE_RATE, frames_in};

/// An open device. It blocks, for a bounded time, while it has enough to play.
type Output = Box<dyn FnMut(&[Frame]) -> io::Result<()>>;

/// For a device with this many channels. With one, rodio would keep only the left ear.
#[cfg(any(not(target_os = "linux"), test))]
fn downmix([left, right]: Frame, channels: u16) -> Frame {
    if channels == 1 { [left.midpoint(right); 2] } else { [left, right] }
}

#[cfg(all(test, target_os = "linux"))]
mod recorded_tests;
#[cfg(test)]
mod tests;
