//! The operating system's side of the terminal: its mode, what it can show, its bytes and its signals.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, ErrorKind, IsTerminal, stdout};
use std::sync::LazyLock;
use std::{env, process};

use parking_lot::{Mutex, MutexGuard};
use terminal_size::{Width, terminal_size_of};

pub(super) use system::Console;
pub use system::write;

/// The mode to go back to. It is shared because termination comes on another thread.
static SAVED: Mutex<Option<system::Mode>> = Mutex::new(None);

/// Puts the terminal's mode back when it is dropped, or when the program is terminated.
pub(super) struct SavedMode;

impl SavedMode {
    /// For the editor, which sets the mode itself.
    pub fn unchanged() -> Self {
        *SAVED.lock() = system::mode();
        Self
    }

    /// Keys arrive one by one and unechoed, Ctrl-C among them.
    pub fn raw() -> Self {
        make_raw();
        Self
    }

    /// Ctrl-Z, in raw mode. Returns once the program is back, or false if the system has no way.
    pub fn suspend(&mut self) -> bool {
        drop(restore());
        let was_suspended = system::suspend();
        make_raw();
        was_suspended
    }
}

impl Drop for SavedMode {
    fn drop(&mut self) {
        drop(restore());
    }
}

/// Whether single keys can be read. Under mintty what passes for a terminal may be a pipe.
pub(super) fn gives_keys() -> bool {
    system::mode().is_some()
}

/// In columns, if output goes to a terminal.
pub fn width() -> Option<usize> {
    static IS_SHOWN: LazyLock<bool> = LazyLock::new(|| stdout().is_terminal());
    IS_SHOWN.then(|| terminal_size_of(stdout()))?.map(|(Width(columns), _)| columns.into())
}

pub fn supports_colour() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && takes_escape_codes()
}

pub(super) fn takes_escape_codes() -> bool {
    // The terminals on which rustyline gives up, and would see no single key.
    let is_dumb = |name: String| ["dumb", "cons25", "emacs"].contains(&&*name.to_lowercase());
    stdout().is_terminal() && !env::var("TERM").is_ok_and(is_dumb) && system::allow_escape_codes()
}

/// Whether a write failed only because its pipe or terminal has been closed.
pub fn is_closed(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset)
        || error.raw_os_error() == Some(system::HUNG_UP)
}

/// When the program is told to end or its terminal is closed: runs `tidy`, restores the terminal
/// and exits. Ctrl-C counts, except while keys are being read.
pub fn on_termination(tidy: impl FnOnce() + Send + 'static) {
    system::on_termination(Box::new(move |status| {
        tidy();
        // Held to the end, so that the main thread cannot begin another read.
        let _saved = restore();
        process::exit(status);
    }));
}

fn make_raw() {
    let mut saved = SAVED.lock();
    *saved = system::mode();
    if let Some(mode) = &*saved {
        system::set_mode(&system::raw(mode));
    }
}

fn restore() -> MutexGuard<'static, Option<system::Mode>> {
    let mut saved = SAVED.lock();
    if let Some(mode) = saved.take() {
        system::set_mode(&mode);
    }
    saved
}
