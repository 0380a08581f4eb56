//! A practice round that teaches one command at a time, while the real round waits.

use super::round::{Round, Standing};
use super::undo::UndoStack;
use super::{Flow, Session};
use crate::engine::{Command, Line, Setup, Tone, Topic};
use crate::games::{self, Listing};

pub struct Practice {
    game: &'static Listing,
    /// The index of the command that is awaited.
    lesson: usize,
    waiting: Option<Round>,
    waiting_undo: UndoStack,
}

impl Session {
    pub(super) fn toggle_tutorial(&mut self, game: Option<&'static Listing>) -> Flow {
        if self.practice.is_some() {
            self.leave_tutorial("tutorial-left");
            return Flow::Next;
        }
        let current = self.round.as_ref().map(|round| round.game);
        let Some(game) = game.or(current).or(games::ALL.first()) else { return Flow::Stop };
        self.autosave_if_due();
        let (waiting, waiting_undo) = (self.round.clone(), std::mem::take(&mut self.undo));
        self.practice = Some(Practice { game, lesson: 0, waiting, waiting_undo });
        let setup = Setup::new(game.tutorial.seed, game.tutorial.mode);
        self.enter(Some(Round::new(game, setup, Standing::ChosenSeed, false)));
        self.say(Line::new("tutorial-start").with("game", game.line("title")));
        self.tell(Topic::Look);
        self.say_lesson();
        Flow::Next
    }

    pub(super) fn say_lesson(&mut self) {
        if let Some(Practice { game, lesson, .. }) = self.practice {
            self.drop_prompts();
            self.say(game.line(&format!("lesson-{}", lesson + 1)).tone(Tone::Prompt));
        }
    }

    fn is_awaited(&self, command: &Command) -> bool {
        let (Some(practice), Some(round)) = (&self.practice, &self.round) else { return false };
        let given = round.play.canonical(command.clone());
        let awaited = practice.game.tutorial.lessons.get(practice.lesson);
        // A lesson that names no object takes any.
        awaited.map(|text| Command::from(*text)).is_some_and(|awaited| {
            awaited == given
                || awaited.terms.is_empty()
                    && awaited.verb == given.verb
                    && !round.play.is_action(command)
        })
    }

    /// Keeps the practice round on the path that its lessons describe.
    pub(super) fn holds_back(&mut self, action: &Command) -> bool {
        let is_held = self.practice.is_some() && !self.is_awaited(action);
        if is_held {
            self.refuse(Line::new("tutorial-not-yet"));
            self.say_lesson();
        }
        is_held
    }

    pub(super) fn advance_lesson(&mut self, command: &Command) {
        let is_awaited = self.is_awaited(command);
        let Some(practice) = self.practice.as_mut().filter(|_| is_awaited) else { return };
        practice.lesson += 1;
        if practice.lesson < practice.game.tutorial.lessons.len() {
            self.say_lesson();
        } else {
            self.leave_tutorial("tutorial-done");
        }
    }

    fn leave_tutorial(&mut self, farewell: &'static str) {
        let game = self.practice.as_ref().map(|practice| practice.game);
        self.drop_prompts();
        self.say(Line::new(farewell));
        self.end_practice();
        if self.unfinished().is_some() {
            self.set_the_scene();
        } else if !self.offer_autosave(game) {
            self.begin_or_open_menu(game);
        }
    }

    /// Brings back whatever was waiting, without a word.
    pub(super) fn end_practice(&mut self) {
        if let Some(practice) = self.practice.take() {
            self.undo = practice.waiting_undo;
            self.enter(practice.waiting);
        }
    }
}
