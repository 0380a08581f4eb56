//! Whether a screen reader is running.
//!
//! The answer can be wrong either way, and a reader at the far end of SSH is never seen, so it
//! only picks a default.

#[cfg_attr(target_os = "linux", path = "screen_reader/linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "screen_reader/macos.rs")]
#[cfg_attr(windows, path = "screen_reader/windows.rs")]
mod system;

/// Blocks for a few tens of milliseconds at most.
pub use system::is_running;
