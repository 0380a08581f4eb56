//! All input and output: terminal, speech, sound, microphone and files.

#[cfg(feature = "listen")]
pub mod listening;
#[cfg(target_os = "linux")]
mod pulse;
pub mod screen_reader;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod terminal;
