//! What the screen can do.

use std::env;
use std::io::{IsTerminal, stdout};

use terminal_size::{Width, terminal_size_of};

use super::console;

/// In columns, if output goes to a terminal.
pub fn width() -> Option<usize> {
    terminal_size_of(stdout()).map(|(Width(columns), _)| columns.into())
}

pub fn supports_colour() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && takes_escape_codes()
}

pub(super) fn takes_escape_codes() -> bool {
    // The terminals on which rustyline gives up, and would see no single key.
    let is_dumb = |name: String| ["dumb", "cons25", "emacs"].contains(&&*name.to_lowercase());
    stdout().is_terminal() && !env::var("TERM").is_ok_and(is_dumb) && console::allow_escape_codes()
}
