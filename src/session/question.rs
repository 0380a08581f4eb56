//! Questions that the session asks. Each takes an answer, and lets any other command through.

use super::chain::Chain;
use super::grammar::Common;
use super::{Flow, SaveName, Session};
use crate::engine::{Arg, Choice, Command, Line, Tone, Verb};
use crate::games::Listing;
use crate::parser::Intent;

pub enum Question {
    YesOrNo(Deed),
    Which {
        verb: Verb,
        nouns: Vec<String>,
        rest: Chain,
    },
    What(Verb),
    /// The tour of the sounds, with the index of the next.
    Tour(usize),
}

/// What "yes" does.
pub enum Deed {
    Follow(Chain),
    Quit,
    /// Leaves, although the round cannot be kept.
    Leave,
    Menu,
    Overwrite(SaveName),
    /// Goes on with the autosave. "No" starts this game afresh, or opens the menu.
    Resume(Option<&'static Listing>),
}

impl Session {
    pub(super) fn ask(&mut self, question: Line, deed: Deed) -> Flow {
        self.say(question.tone(Tone::Prompt));
        self.question = Some(Question::YesOrNo(deed));
        Flow::Stop
    }

    pub(super) fn ask_which(&mut self, verb: Verb, nouns: Vec<String>, rest: Chain) -> Flow {
        self.question = Some(Question::Which { verb, nouns, rest });
        let options = Choice::numbered(&self.choices());
        self.say(Line::new("which").with("options", options).tone(Tone::Prompt));
        Flow::Stop
    }

    pub(super) fn ask_what(&mut self, verb: Verb) -> Flow {
        self.question = Some(Question::What(verb));
        let line = if verb.id == Common::Examine.id() { "what-thing" } else { "what-place" };
        self.say(Line::new(line).tone(Tone::Prompt));
        self.offer_choices_for(&verb);
        Flow::Stop
    }

    pub(super) fn offer_choices_for(&mut self, verb: &Verb) {
        let mut choices = self.choices();
        choices.retain(|choice| choice.listed && choice.command.verb == verb.id);
        if !choices.is_empty() {
            let options: Arg = Choice::numbered(&choices);
            self.say(Line::new("options").with("options", options).tone(Tone::Prompt));
        }
    }

    pub(super) fn awaits_yes_or_no(&self) -> bool {
        matches!(self.question, Some(Question::YesOrNo(_) | Question::Tour(_)))
            || self.unfinished().is_some_and(|round| round.notes.offer.is_some())
    }

    /// What the line means if it answers the open question, where that is not what it usually means.
    pub(super) fn read_answer(&mut self, line: &str) -> Option<Chain> {
        if self.awaits_yes_or_no() {
            return Some([Intent::Order(self.parser().yes_or_no(line)?)].into());
        }
        let Some(Question::Which { verb, nouns, rest }) = &self.question else { return None };
        let mut chain = rest.clone();
        chain.push_front(Intent::Order(self.parser().which(line, *verb, nouns)?));
        Some(chain)
    }

    pub(super) fn answer(&mut self, is_yes: bool) -> Flow {
        let offer = self.round.as_mut().and_then(|round| round.notes.offer.take());
        match (self.question.take(), is_yes) {
            (Some(Question::YesOrNo(deed)), true) => self.agree(deed),
            (Some(Question::YesOrNo(Deed::Resume(game))), false) => self.decline_autosave(game),
            (Some(Question::Tour(next)), true) => self.tour(next),
            (None, true) => match offer {
                Some(command) => self.perform(&command),
                None => self.refuse(Line::new("no-question")),
            },
            (None, false) if offer.is_none() => self.refuse(Line::new("no-question")),
            (Some(_), true) => self.refuse(Line::new("no-question")),
            (_, false) => {
                self.say(Line::new("declined"));
                self.remind_of_choices();
                Flow::Next
            }
        }
    }

    fn agree(&mut self, deed: Deed) -> Flow {
        match deed {
            Deed::Follow(chain) => self.follow(chain),
            Deed::Quit => self.give_up(),
            Deed::Leave => self.leave(),
            Deed::Menu => self.open_menu(),
            Deed::Overwrite(name) => return self.write_save(&name),
            Deed::Resume(_) => self.set_the_scene(),
        }
        Flow::Next
    }

    /// Enter alone takes the obvious next step, where there is one and it is harmless.
    pub(super) fn press_enter(&mut self) {
        let found = self.settings.surroundings;
        let command = match (&self.question, &self.round) {
            (Some(Question::Tour(_) | Question::YesOrNo(Deed::Resume(_))), _) => Common::Yes,
            (None, None) => Common::Play,
            // A blank line in a file of commands is no command, but a program awaits an answer.
            _ if !found.is_terminal && !found.takes_canonical => return,
            _ => return self.say(Line::new("empty-line")),
        };
        self.accept(&Command::new(command.id()));
    }

    pub(super) fn drop_questions(&mut self) {
        self.question = None;
        if let Some(round) = &mut self.round {
            round.notes.offer = None;
        }
    }
}
