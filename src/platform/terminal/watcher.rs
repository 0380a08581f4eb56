//! Follows the editor key by key, to tell what each did.

use std::mem;
use std::sync::Arc;

use parking_lot::Mutex;
use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::Keystroke;
use super::input::{OnKey, is_too_long};

#[derive(Clone)]
pub(super) struct Watcher {
    pub on_key: OnKey,
    seen: Arc<Mutex<Seen>>,
}

#[derive(Default)]
struct Seen {
    line: String,
    /// Whether the last key asked for a line from the history.
    is_recalling: bool,
}

impl Watcher {
    pub fn new(on_key: OnKey) -> Self {
        Self { on_key, seen: Arc::default() }
    }

    pub fn line_changed(&self, line: &str) {
        let mut seen = self.seen.lock();
        line.clone_into(&mut seen.line);
        if mem::take(&mut seen.is_recalling) && !line.is_empty() {
            (self.on_key)(Keystroke::Filled(line.into()));
        }
    }

    /// What was last on the line. rustyline does not say, when it fails.
    pub fn take_line(&self) -> String {
        mem::take(&mut *self.seen.lock()).line
    }
}

/// Reports each key, and leaves it to do what it always does.
impl ConditionalEventHandler for Watcher {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, line: &EventContext) -> Option<Cmd> {
        let before = line.line().get(..line.pos()).unwrap_or_default();
        let &KeyEvent(key, modifiers) = event.get(0)?;
        self.seen.lock().is_recalling = matches!(
            (key, modifiers),
            (KeyCode::Up | KeyCode::Down, _) | (KeyCode::Char('P' | 'N'), Modifiers::CTRL)
        );
        let keystroke = match (key, modifiers) {
            (KeyCode::Char(character), Modifiers::NONE) => Keystroke::typed(before, character),
            (KeyCode::Backspace, Modifiers::NONE) => Keystroke::Erased(before.chars().next_back()),
            _ => Keystroke::Other,
        };
        let overflows = matches!(keystroke, Keystroke::Typed { .. }) && is_too_long(line.line());
        (self.on_key)(keystroke);
        overflows.then_some(Cmd::Noop)
    }
}
