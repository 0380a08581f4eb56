//! Terminals on Linux and macOS.

use std::io;
use std::os::fd::BorrowedFd;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, kill_current_process_group};
use rustix::stdio::{stdin, stdout};
use rustix::termios::{self, InputModes, LocalModes, OptionalActions, SpecialCodeIndex};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::platform::terminal::presses::Bytes;

/// The error from writing to a terminal that has been closed.
pub const HUNG_UP: i32 = Errno::IO.raw_os_error();

pub type Mode = termios::Termios;

pub fn mode() -> Option<Mode> {
    termios::tcgetattr(stdin()).ok()
}

pub fn raw(mode: &Mode) -> Mode {
    let mut raw = mode.clone();
    raw.local_modes -=
        LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG | LocalModes::IEXTEN;
    raw.input_modes -= InputModes::IXON | InputModes::ISTRIP;
    raw.special_codes[SpecialCodeIndex::VMIN] = 1;
    raw.special_codes[SpecialCodeIndex::VTIME] = 0;
    raw
}

/// Keeps what was typed ahead. It fails only if the terminal has gone.
pub fn set_mode(mode: &Mode) {
    termios::tcsetattr(stdin(), OptionalActions::Now, mode).ok();
}

/// Stops the whole job, as the terminal itself would.
pub fn suspend() -> bool {
    kill_current_process_group(Signal::TSTP).is_ok()
}

pub fn allow_escape_codes() -> bool {
    true
}

/// Writes the text in one piece, so that a screen reader gets it whole.
pub fn write(text: &str) -> io::Result<()> {
    // The standard library's buffer would split it at the last newline.
    let mut rest = text.as_bytes();
    while !rest.is_empty() {
        match rustix::io::write(stdout(), rest) {
            Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
            Ok(count) => rest = rest.get(count..).unwrap_or_default(),
            Err(Errno::INTR | Errno::AGAIN) => _ = is_ready(stdout(), PollFlags::OUT, None),
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

/// Calls `end` with the exit status, on a thread of its own.
pub fn on_termination(end: Box<dyn FnOnce(i32) + Send>) {
    // If this fails the signals keep their usual effect, which is also to end the program.
    let Ok(mut signals) = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGXFSZ]) else { return };
    thread::spawn(move || {
        // A limit on the size of files must fail the write, as a full disk does, and not end play.
        if let Some(signal) = signals.forever().find(|signal| *signal != SIGXFSZ) {
            end(128 + signal);
        }
    });
}

/// Unbuffered, so that what is typed ahead is still there if the editor reads next.
pub struct Console;

impl Console {
    pub fn new() -> Self {
        Self
    }
}

impl Bytes for Console {
    fn arrives_within(&mut self, limit: Duration) -> bool {
        is_ready(stdin(), PollFlags::IN, Timespec::try_from(limit).ok())
    }

    fn read(&mut self) -> Option<u8> {
        let mut byte = [0];
        loop {
            match rustix::io::read(stdin(), &mut byte) {
                Ok(1) => return Some(byte[0]),
                Err(Errno::INTR | Errno::AGAIN) => _ = is_ready(stdin(), PollFlags::IN, None),
                _ => return None,
            }
        }
    }
}

fn is_ready(file: BorrowedFd, flags: PollFlags, limit: Option<Timespec>) -> bool {
    poll(&mut [PollFd::new(&file, flags)], limit.as_ref()).is_ok_and(|ready| ready > 0)
}
