//! What is on offer at this moment, each with its number.

use super::grammar::Common;
use super::question::{Deed, Question};
use super::round::Round;
use super::{Flow, Session};
use crate::engine::{Choice, Command, Detail, Line};
use crate::games;

impl Session {
    /// Quitting, which is always 0, is not among them.
    pub(super) fn choices(&self) -> Vec<Choice> {
        match (&self.question, &self.round) {
            (Some(Question::Which { verb, nouns, .. }), _) => numbered(
                nouns.iter().map(|noun| (Command::new(verb.id).noun(noun), self.name(noun))),
            ),
            // A doubt may be ignored, so the game's numbers must go on meaning what they did.
            (Some(Question::YesOrNo(deed)), _) if !matches!(deed, Deed::Follow(_)) => yes_and_no(),
            (Some(Question::Tour(_)), _) => yes_and_no(),
            (_, Some(round)) if round.is_over() => after(round),
            (_, Some(round)) => round.play.choices(),
            (_, None) => {
                numbered(games::ALL.iter().map(|game| {
                    (Command::new(Common::Play.id()).noun(game.id), game.line("title"))
                }))
            }
        }
    }

    /// Every canonical command that is on offer.
    pub fn commands_on_offer(&self) -> Vec<Command> {
        if self.is_leaving() {
            return Vec::new();
        }
        let answers = yes_and_no().into_iter().filter(|_| self.awaits_yes_or_no());
        let mut commands: Vec<Command> = answers.map(|answer| answer.command).collect();
        for choice in self.choices().into_iter().chain([Choice::quit()]) {
            if !commands.contains(&choice.command) {
                commands.push(choice.command);
            }
        }
        commands
    }

    fn name(&self, noun: &str) -> Line {
        match &self.round {
            Some(round) if (round.game.grammar)().has_noun(noun) => (round.game.name)(noun),
            _ => {
                Line::new("typed").with("words", self.parser().spell(&Command::new("").noun(noun)))
            }
        }
    }

    pub(super) fn choose(&mut self, number: u32) -> Flow {
        let choices = self.choices();
        match choices.iter().chain([&Choice::quit()]).find(|choice| choice.number == number) {
            Some(choice) => self.accept(&choice.command),
            None => {
                self.refuse(Line::new("no-such-option").with("number", number));
                self.say(Choice::announce(&choices));
                Flow::Stop
            }
        }
    }

    pub(super) fn announce_choices(&mut self) {
        self.say(Choice::announce(&self.choices()));
    }

    pub(super) fn remind_of_choices(&mut self) {
        self.say(Choice::announce(&self.choices()).detail(Detail::Normal));
    }
}

fn numbered(options: impl IntoIterator<Item = (Command, Line)>) -> Vec<Choice> {
    let options = (1..).zip(options);
    options.map(|(number, (command, label))| Choice::new(number, command, label)).collect()
}

fn yes_and_no() -> Vec<Choice> {
    let answers = [(Common::Yes, "choice-yes"), (Common::No, "choice-no")];
    numbered(answers.map(|(answer, label)| (Command::new(answer.id()), Line::new(label))))
}

fn after(round: &Round) -> Vec<Choice> {
    let play = || Command::new(Common::Play.id());
    let others = round.game.modes.iter().filter(|mode| **mode != round.notes.setup.mode);
    let others = others.map(|mode| {
        (play().noun(mode), Line::new("choice-mode").with("mode", round.game.mode_name(mode)))
    });
    let again = (play(), Line::new("choice-play-again"));
    let menu = (Command::new(Common::Menu.id()), Line::new("choice-menu"));
    numbered([again].into_iter().chain(others).chain([menu]))
}
