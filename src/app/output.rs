//! Writing to standard output and standard error, and the exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::engine::Line;
use crate::frontend::text::plain;
use crate::language::Language;
use crate::platform::{storage, terminal};

/// The exit status for a command line that cannot be followed.
pub const MISUSE: u8 = 2;

/// Whoever closed the pipe has read all that they wanted.
pub fn print(text: &str) {
    let _ = terminal::write(text);
}

pub fn succeed(text: &str, language: &Language) -> ExitCode {
    exit_status(terminal::write(text), language)
}

pub fn complain(language: &Language, lines: &[Line]) {
    complain_in_words(&plain(language, lines));
}

pub fn complain_in_words(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Tells of output that was lost, unless its reader left by closing the pipe or the terminal.
pub fn exit_status(written: io::Result<()>, language: &Language) -> ExitCode {
    match written {
        Err(error) if !terminal::is_closed(&error) => {
            let fault = storage::io_fault("stdout".as_ref(), &error);
            complain(language, &[fault.on_writing()]);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
