//! Taking back commands. A step is a whole round, dice included, so nothing is rolled again.

use std::collections::VecDeque;

use super::round::Round;
use super::{Flow, Session};
use crate::engine::{Command, Line, Topic};

pub const MOST_STEPS: usize = 120;

#[derive(Default)]
pub struct UndoStack(VecDeque<(Round, Command)>);

impl UndoStack {
    pub fn remember(&mut self, before: Round, command: &Command) {
        if self.0.len() == MOST_STEPS {
            self.0.pop_front();
        }
        self.0.push_back((before, command.clone()));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl Session {
    /// Before a command that replaces the round. Being undoable, it need not ask first.
    pub(super) fn remember_for_undo(&mut self, command: &Command) {
        match self.unfinished().cloned() {
            Some(round) if self.has_progress() => {
                self.undo.remember(round, command);
                self.say(Line::new("undo-brings-back"));
            }
            Some(_) => {}
            None => self.undo.clear(),
        }
    }

    pub(super) fn take_back(&mut self) -> Flow {
        if self.practice.is_some() {
            self.say_lesson();
            return Flow::Stop;
        }
        let Some((mut round, command)) = self.undo.0.pop_back() else {
            return self.refuse(Line::new("nothing-to-undo"));
        };
        round.mark_assisted();
        let command = round.play.canonical(command);
        // The board that is on the screen is now wrong.
        self.out.drawing = round.scene().drawing;
        self.enter(Some(round));
        self.say(Line::new("undone").with("command", self.parser().spell(&command)));
        self.tell(Topic::Status);
        self.autosave();
        Flow::Next
    }
}
