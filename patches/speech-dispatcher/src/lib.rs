//! A pure-Rust client of Speech Dispatcher's socket protocol, SSIP.
//!
//! It stands in for the crate of the same name, which binds the C library, and has only what
//! `tts` calls. Every wait is bounded, and a connection that has failed once stays closed.

#![cfg(unix)]

mod address;
mod choosing;
mod connection;
mod espeak;
mod events;
mod link;
mod voices;

use std::{error, fmt, io};

pub use connection::{Connection, Mode, Priority, Punctuation};
pub use voices::Voice;

#[derive(Debug)]
pub enum Error {
    /// The service is out of reach, has gone, or did not answer in time.
    Io(io::Error),
    /// The service turned a command down, with this reply.
    Refused(String),
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(formatter),
            Self::Refused(reply) => formatter.write_str(reply),
        }
    }
}

impl error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

#[cfg(test)]
mod tests;
