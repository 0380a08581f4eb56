//! The steps that are on offer, shared by every way of reading a line.

use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

use super::input::OnKey;
use super::{Input, Keystroke};
use crate::engine::Key;
use crate::session::stepping::{Step, Stepped, Steps};

#[derive(Clone)]
pub(super) struct Stepper {
    steps: Arc<Mutex<Steps>>,
    on_key: OnKey,
}

/// What a step means for the line.
pub(super) enum Effect {
    /// Something else is to be shown, or nothing.
    Moved,
    Ended(Input),
}

impl Stepper {
    pub fn new(on_key: OnKey) -> Self {
        Self { steps: Arc::default(), on_key }
    }

    pub fn steps(&self) -> MutexGuard<'_, Steps> {
        self.steps.lock()
    }

    pub fn shown(&self) -> Option<String> {
        self.steps().shown().map(|words| words.rendered.text.clone())
    }

    /// Nothing, if the key is no step.
    pub fn press(&self, key: Key, is_line_empty: bool) -> Option<Effect> {
        let stepped = self.steps().press(key, is_line_empty)?;
        Some(self.report(stepped))
    }

    pub fn scan(&self) -> Effect {
        let stepped = self.steps().step(Step::Scan);
        self.report(stepped)
    }

    fn report(&self, stepped: Stepped) -> Effect {
        let (keystroke, effect) = match stepped {
            Stepped::Shown(words) => (Keystroke::Stepped(words), Effect::Moved),
            Stepped::Rest => (Keystroke::Other, Effect::Moved),
            Stepped::Taken(pick, label) => {
                (Keystroke::Other, Effect::Ended(Input::Picked(pick, label)))
            }
        };
        (self.on_key)(keystroke);
        effect
    }
}
