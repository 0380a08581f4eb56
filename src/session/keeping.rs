//! Leaving and coming back: the autosave, pausing and quitting.

use super::grammar::Common;
use super::question::{Deed, Question};
use super::round::Round;
use super::{Document, Fault, Flow, Leaving, Session};
use crate::engine::{Command, Line, Topic};
use crate::games::Listing;

impl Session {
    pub(super) fn keeps_rounds(&self) -> bool {
        self.settings.surroundings.is_terminal && self.practice.is_none()
    }

    /// A round in which nothing has happened, or which is over, is not worth coming back to.
    pub(super) fn autosave(&mut self) {
        self.is_autosave_due = false;
        if let Some(round) = self.round.as_ref().filter(|_| self.keeps_rounds()) {
            let text = self.has_progress().then(|| round.write());
            self.host.keep(round.game.id, text);
        }
    }

    /// A chain of commands is saved once, at its end.
    pub(super) fn autosave_if_due(&mut self) {
        if self.is_autosave_due {
            self.autosave();
        }
    }

    /// Tells of a failing autosave once, not at every turn.
    pub(super) fn report_autosave_fault(&mut self) {
        let fault = self.host.autosave_fault(false);
        if let Some(fault) = fault.filter(|_| !self.has_told_of_autosave_fault) {
            self.has_told_of_autosave_fault = true;
            self.say(fault.on_writing());
            self.say(Line::new("autosave-failing"));
        }
    }

    /// Whether the round is safely on disk.
    pub(super) fn is_kept(&mut self) -> bool {
        self.autosave();
        self.keeps_rounds() && self.host.autosave_fault(true).is_none()
    }

    /// Takes up the newest unfinished round of this game, or of any, and asks whether to go on.
    pub(super) fn offer_autosave(&mut self, game: Option<&'static Listing>) -> bool {
        let is_wanted = |document: &Document| match (document, game) {
            (Document::Autosave { game: kept, .. }, Some(game)) => kept == game.id,
            _ => true,
        };
        let autosaves = if self.keeps_rounds() { self.host.autosaves() } else { Vec::new() };
        for document in autosaves.into_iter().filter(is_wanted) {
            if !self.host.claim(Some(&document)) {
                continue;
            }
            match self.read_round(&document) {
                Ok(Some(round)) => {
                    let question = Line::new("resume").with("round", round.title());
                    self.enter(Some(round));
                    self.ask(question, Deed::Resume(game));
                    return true;
                }
                Ok(None) => {}
                Err(fault) => self.say(fault.on_reading()),
            }
            self.host.claim(None);
        }
        false
    }

    pub(super) fn decline_autosave(&mut self, game: Option<&'static Listing>) -> Flow {
        if game.is_some() {
            self.remember_for_undo(&Command::new(Common::Restart.id()));
        }
        self.enter(None);
        self.begin_or_open_menu(game);
        Flow::Next
    }

    pub(super) fn read_round(&self, document: &Document) -> Result<Option<Round>, Fault> {
        let round = self.host.read(document)?.map(|text| Round::read(&text)).transpose();
        round.map_err(|cause| self.host.fault(document, cause))
    }

    pub(super) fn pause(&mut self) -> Flow {
        self.end_practice();
        if self.has_progress() && self.keeps_rounds() && !self.is_kept() {
            return self.ask(Line::new("leave-unkept"), Deed::Leave);
        }
        self.leave();
        Flow::Stop
    }

    /// Leaves without giving anything away.
    pub(super) fn leave(&mut self) {
        self.end_practice();
        let line = match self.has_progress() {
            true if self.is_kept() => "paused",
            true => "paused-unkept",
            false => "goodbye",
        };
        self.say(Line::new(line));
        self.leaving = Some(Leaving::Paused);
    }

    pub(super) fn quit(&mut self) -> Flow {
        if self.practice.is_some() {
            return self.toggle_tutorial(None);
        }
        if self.unfinished().is_some() {
            return self.ask(Line::new("quit-question"), Deed::Quit);
        }
        self.say(Line::new("goodbye"));
        self.leaving = Some(Leaving::Quit);
        Flow::Stop
    }

    pub(super) fn give_up(&mut self) {
        self.tell(Topic::Farewell);
        if let Some(round) = &self.round {
            self.out.say(round.seed_line());
            if self.settings.surroundings.is_terminal {
                self.host.keep(round.game.id, None);
                self.host.autosave_fault(true);
            }
        }
        self.leaving = Some(Leaving::Quit);
    }

    /// Ctrl-C asks as quitting does. A second one leaves, and keeps the round.
    pub(super) fn interrupt(&mut self) {
        let is_second = matches!(self.question, Some(Question::YesOrNo(Deed::Quit | Deed::Leave)));
        if is_second || self.practice.is_some() {
            self.leave();
        } else {
            self.drop_questions();
            self.quit();
        }
    }
}
