//! What the tests stand on: a home folder, a terminal, a sound rig and the game's own wording.

mod files;
mod home;
#[cfg(target_os = "linux")]
mod recording;
#[cfg(target_os = "linux")]
mod rig;
#[cfg(unix)]
mod terminal;
mod wording;

use std::thread;
use std::time::{Duration, Instant};

pub use files::files_under;
pub use home::{Home, Piping};
#[cfg(unix)]
pub use terminal::{CTRL_C, CTRL_D, ESCAPE, Terminal, UP};
pub use wording::Wording;
#[cfg(unix)]
pub use wording::message;
#[cfg(target_os = "linux")]
pub use {recording::Recording, rig::Rig};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Whether the condition came to hold.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !holds() {
        if start.elapsed() > PATIENCE {
            return false;
        }
        thread::sleep(Duration::from_millis(2));
    }
    true
}
