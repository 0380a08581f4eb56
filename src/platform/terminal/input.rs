//! What comes in, whichever way it was read.

use std::sync::Arc;

use crate::engine::Key;
use crate::session::stepping::{Pick, Words};
pub(super) use crate::session::{LONGEST_LINE, is_too_long};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// It holds no control characters.
    Line(String),
    TooLong,
    NotUnicode,
    Key(Key),
    /// With its label, if it had been stepped to.
    Picked(Pick, Option<String>),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-D, the end of a pipe, or a terminal that has gone.
    End,
}

impl Input {
    pub(super) fn line(text: &str) -> Self {
        if is_too_long(text) {
            Self::TooLong
        } else if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            // A decoder's sign for bytes that it could not read, or UTF-16 without its mark.
            Self::NotUnicode
        } else {
            Self::Line(without_escape_codes(text).replace(char::is_control, " "))
        }
    }
}

/// Text copied from a terminal may still have its colours, whose digits are no option's number.
fn without_escape_codes(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let after_code = |piece| {
        let rest = str::trim_start_matches(piece, |c: char| c.is_ascii_digit() || c == ';');
        rest.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(rest)
    };
    [first].into_iter().chain(pieces.map(after_code)).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputStyle {
    /// With history and Tab completion, which redraw the line.
    Editor,
    /// Never redraws, and writes no escape code.
    Plain,
    DirectKeys,
}

/// What one key did to the line, so that it can be echoed aloud.
#[derive(Clone, Debug, PartialEq)]
pub enum Keystroke {
    Typed {
        character: char,
        finished_word: Option<String>,
    },
    /// `None` if there was nothing to erase.
    Erased(Option<char>),
    /// Tab or the history wrote this.
    Filled(String),
    /// A step led to this. It is said even with no echo.
    Stepped(Words),
    Other,
}

impl Keystroke {
    /// `character` was typed with `before` to the left of the cursor.
    pub(super) fn typed(before: &str, character: char) -> Self {
        let ends_word = |c: char| c.is_whitespace() || ",.;:!?".contains(c);
        let word =
            before.rsplit(ends_word).next().filter(|w| ends_word(character) && !w.is_empty());
        Self::Typed { character, finished_word: word.map(str::to_owned) }
    }
}

/// Hears of every key.
pub(super) type OnKey = Arc<dyn Fn(Keystroke) + Send + Sync>;
