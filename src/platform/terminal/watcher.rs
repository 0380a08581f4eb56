//! Follows the editor key by key, to tell what each did.

use std::mem;
use std::sync::Arc;

use parking_lot::Mutex;
use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::input::{OnKey, is_too_long};
use super::stepper::{Effect, Stepper};
use super::{Input, Keystroke};
use crate::engine::{Direction, Key};

#[derive(Clone)]
pub(super) struct Watcher {
    pub on_key: OnKey,
    pub stepper: Stepper,
    seen: Arc<Mutex<Seen>>,
}

#[derive(Default)]
struct Seen {
    line: String,
    /// Whether the last key asked for a line from the history.
    is_recalling: bool,
    /// What a step has ended the line with.
    picked: Option<Input>,
}

impl Watcher {
    pub fn new(on_key: OnKey, stepper: Stepper) -> Self {
        Self { on_key, stepper, seen: Arc::default() }
    }

    pub fn line_changed(&self, line: &str) {
        let mut seen = self.seen.lock();
        line.clone_into(&mut seen.line);
        if mem::take(&mut seen.is_recalling) && !line.is_empty() {
            (self.on_key)(Keystroke::Filled(line.into()));
        }
    }

    /// What was last on the line, which rustyline does not say when it fails, and any choice.
    pub fn take_line(&self) -> (String, Option<Input>) {
        let Seen { line, picked, .. } = mem::take(&mut *self.seen.lock());
        (line, picked)
    }
}

fn as_key(KeyEvent(code, modifiers): KeyEvent) -> Option<Key> {
    Some(match code {
        _ if modifiers != Modifiers::NONE => return None,
        KeyCode::Up => Key::Direction(Direction::North),
        KeyCode::Down => Key::Direction(Direction::South),
        KeyCode::Right => Key::Direction(Direction::East),
        KeyCode::Left => Key::Direction(Direction::West),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Char(letter) => Key::Letter(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Escape,
        _ => return None,
    })
}

/// Takes the keys that are steps. It reports the others, and leaves them to do what they always do.
impl ConditionalEventHandler for Watcher {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, line: &EventContext) -> Option<Cmd> {
        let before = line.line().get(..line.pos()).unwrap_or_default();
        let pressed @ KeyEvent(key, modifiers) = *event.get(0)?;
        match as_key(pressed).and_then(|key| self.stepper.press(key, line.line().is_empty())) {
            Some(Effect::Moved) => return Some(Cmd::Repaint),
            Some(Effect::Ended(input)) => {
                self.seen.lock().picked = Some(input);
                return Some(Cmd::AcceptLine);
            }
            None => {}
        }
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
