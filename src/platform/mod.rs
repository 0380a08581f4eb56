//! All input and output: terminal, speech, sound and files.

pub mod screen_reader;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod terminal;
