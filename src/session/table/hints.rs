//! How far the hints have gone, and whether the player is following them.

use crate::engine::Nudge;

/// After so many hinted moves in a row, the next is offered unasked to a player who steps.
const HABIT: u32 = 2;

#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// Since the last action.
    given: u32,
    followed: u32,
}

impl Hints {
    /// Each hint gives away more, until the player acts.
    pub fn give(&mut self) -> Nudge {
        self.given = self.given.saturating_add(1);
        match self.given {
            1 => Nudge::Gentle,
            2 => Nudge::Firm,
            _ => Nudge::Answer,
        }
    }

    pub fn are_followed(self) -> bool {
        self.followed >= HABIT
    }

    /// `is_hinted` is asked only if the player could have known which move that was.
    pub fn note_action(&mut self, is_hinted: impl FnOnce() -> bool) {
        let is_followed = (self.given > 2 || self.are_followed()) && is_hinted();
        *self =
            Self { given: 0, followed: if is_followed { HABIT.min(self.followed + 1) } else { 0 } };
    }
}
