//! Tab completion. Each press offers one phrase, since a list in columns is hard to hear.

use std::rc::Rc;

use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::line_buffer::LineBuffer;
use rustyline::validate::Validator;
use rustyline::{Changeset, Context, Helper};

use super::Keystroke;
use super::watcher::Watcher;
use crate::frontend::completion::complete;

/// Asked only when Tab is pressed.
pub type Phrases = Rc<dyn Fn() -> Vec<String>>;

pub(super) struct Completion {
    pub phrases: Phrases,
    pub watcher: Watcher,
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

    fn update(&self, line: &mut LineBuffer, start: usize, phrase: &str, changes: &mut Changeset) {
        line.replace(start..line.pos(), phrase, changes);
        (self.watcher.on_key)(Keystroke::Filled(phrase.into()));
    }
}

impl Hinter for Completion {
    type Hint = String;

    /// The one call that rustyline makes after every change to the line. A choice that has been
    /// stepped to is only a hint on the empty line, so typing need not clear it away.
    fn hint(&self, line: &str, _: usize, _: &Context) -> Option<String> {
        self.watcher.line_changed(line);
        self.watcher.stepper.shown().filter(|_| line.is_empty())
    }
}
// Highlighting would redraw the line at every key.
impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}
