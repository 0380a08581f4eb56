//! The last replies. They are kept as lines, so they come back in whatever the language now is.

use std::collections::VecDeque;

use crate::engine::{Command, Line};

const MOST_REPLIES: usize = 50;

#[derive(Default)]
pub struct History {
    /// The newest first.
    pub replies: VecDeque<Vec<Line>>,
    /// How far back `review` has gone.
    reviewed: usize,
    pub(super) passes_over_next: bool,
    /// What "again" means, where that is not the last action.
    pub repeatable: Option<Command>,
    /// What the game said of the last action.
    pub last_turn: Vec<Line>,
    /// The last line, if nothing came of it, for "oops" to mend.
    pub misread: Option<String>,
}

impl History {
    pub(super) fn add(&mut self, lines: &[Line]) {
        if !std::mem::take(&mut self.passes_over_next) && !lines.is_empty() {
            self.replies.truncate(MOST_REPLIES - 1);
            self.replies.push_front(lines.to_vec());
            self.reviewed = 0;
        }
    }

    /// One reply further back, with how far that is. After the oldest it starts afresh.
    pub fn review(&mut self) -> Option<(usize, Vec<Line>)> {
        let earlier = self.replies.get(self.reviewed + 1).cloned();
        self.reviewed = if earlier.is_some() { self.reviewed + 1 } else { 0 };
        Some((self.reviewed, earlier?))
    }
}
