//! Writing to standard output and standard error, and the exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::engine::Line;
use crate::frontend::text::plain;
use crate::language::Language;
use crate::platform::{storage, terminal};

/// The exit status for a command line that cannot be followed.
const MISUSE: u8 = 2;

/// Whoever closed the pipe has read all that they wanted.
pub fn print(text: &str) {
    let _ = terminal::write(text);
}

pub fn succeed(text: &str, language: &Language) -> ExitCode {
    match terminal::write(text) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => after_lost_output(&error, language),
    }
}

/// Ends a run whose command line cannot be followed.
pub fn refuse(language: &Language, lines: &[Line]) -> ExitCode {
    refuse_in_words(&plain(language, lines))
}

pub fn refuse_in_words(text: &str) -> ExitCode {
    let _ = io::stderr().write_all(text.as_bytes());
    ExitCode::from(MISUSE)
}

pub fn complain(language: &Language, lines: &[Line]) {
    let _ = io::stderr().write_all(plain(language, lines).as_bytes());
}

/// Tells of output that was lost, unless its reader left by closing the pipe or the terminal.
pub fn after_lost_output(error: &io::Error, language: &Language) -> ExitCode {
    if terminal::is_closed(error) {
        return ExitCode::SUCCESS;
    }
    complain(language, &[storage::io_fault("stdout".as_ref(), error).on_writing()]);
    ExitCode::FAILURE
}
