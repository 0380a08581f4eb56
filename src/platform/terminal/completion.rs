//! Tab completion. Each press offers one phrase, since a list in columns is hard to hear.

use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::line_buffer::LineBuffer;
use rustyline::validate::Validator;
use rustyline::{Changeset, Context, Helper};

use super::Keystroke;
use super::input::Listener;
use crate::frontend::text::complete;

/// Asked only when Tab is pressed.
pub type Phrases = Box<dyn Fn() -> Vec<String>>;

pub(super) struct Completion {
    pub phrases: Phrases,
    on_key: Listener,
}

impl Completion {
    pub fn new(on_key: Listener) -> Self {
        Self { phrases: Box::new(Vec::new), on_key }
    }
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(complete(line.get(..cursor).unwrap_or_default(), &(self.phrases)()))
    }

    /// The phrase is reported as a finished word, so that word echo says what Tab wrote.
    fn update(&self, line: &mut LineBuffer, start: usize, phrase: &str, changes: &mut Changeset) {
        line.replace(start..line.pos(), phrase, changes);
        if let Some(character) = phrase.chars().next_back() {
            (self.on_key)(Keystroke::Typed { character, finished_word: Some(phrase.to_owned()) });
        }
    }
}

// Hints and highlighting would redraw the line at every key.
impl Hinter for Completion {
    type Hint = String;
}
impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}
