//! Sarah's Escape: gather six things and get out of the house, past the man in the basement.

mod commands;
mod house;
mod hunter;
mod names;
mod narration;
mod position;
mod questions;
mod rules;
mod scene;
mod search;

use std::collections::BTreeMap;

use serde_json::json;

use self::position::{Ending, Incident, Position};
use self::questions::Question;
pub use self::rules::Escape;
use self::rules::{Action, Event};
use crate::engine::{
    Choice, Command, Game, Grammar, Line, Narration, Outcome, Request, Setup, Step, Topic, Tutorial,
};

const CLASSIC: &str = "classic";
const HUNTED: &str = "hunted";

impl Game for Escape {
    const ID: &'static str = "escape";
    const MODES: &'static [&'static str] = &[CLASSIC, HUNTED];
    const TUTORIAL: Tutorial = Tutorial {
        seed: 0,
        mode: CLASSIC,
        lessons: &["take charger", "go north", "take phone", "go kitchen", "inventory"],
    };

    type Action = Action;
    type Question = Question;

    fn grammar() -> Grammar {
        commands::grammar()
    }

    fn start(setup: &Setup) -> Self {
        let is_hunted = setup.mode == HUNTED;
        Self::new(if is_hunted { Position::hunted(setup.seed) } else { Position::classic() })
    }

    fn open(&self, out: &mut Narration) {
        self.introduce(out);
    }

    fn read(&self, command: &Command) -> Option<Request<Action, Question>> {
        commands::read(&self.position, command)
    }

    fn act(&mut self, action: Action, out: &mut Narration) -> Step {
        match self.perform(action) {
            Ok(events) => {
                events.iter().for_each(|event| self.narrate(event, out));
                let is_alarming = events.iter().any(|event| self.is_alarming(event));
                if is_alarming { Step::Alarming } else { Step::Done }
            }
            Err(refusal) => {
                self.explain(refusal, out);
                Step::Refused
            }
        }
    }

    fn answer(&self, question: Question, out: &mut Narration) {
        match question {
            Question::Listen => self.listen(out),
        }
    }

    fn tell(&self, topic: Topic, out: &mut Narration) {
        self.discuss(topic, out);
    }

    fn choices(&self) -> Vec<Choice> {
        commands::choices(&self.position)
    }

    fn at_hand(&self, verb: &str) -> Vec<String> {
        commands::at_hand(&self.position, verb)
    }

    fn name(noun: &str) -> Line {
        names::name(noun)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.ending.map(|ending| match ending {
            Ending::Escaped | Ending::BoltedHimIn => Outcome::Won,
            Ending::Caught => Outcome::Lost,
        })
    }

    fn score(&self) -> Option<u32> {
        (self.outcome() == Some(Outcome::Won)).then_some(self.moves)
    }

    fn view(&self) -> serde_json::Value {
        let position = &self.position;
        let mut view = json!({
            "room": position.room,
            "exits": BTreeMap::from_iter(position.room.exits().iter().copied()),
            "items": position.item_in(position.room).as_slice(),
            "carrying": position.carried(),
            "moves": self.moves,
        });
        if let Some(hunter) = &position.hunter {
            view["hidden"] = position.hidden.into();
            view["him"] = json!({ "room": hunter.room, "next": hunter.next, "in": hunter.delay });
        }
        view
    }

    fn is_valid(&self) -> bool {
        self.is_consistent()
    }
}

impl Escape {
    /// A chain of commands must not carry her past a warning that the next move could prove true.
    fn is_alarming(&self, event: &Event) -> bool {
        let position = &self.position;
        let mut in_reach = position.room.neighbours().chain([position.room]);
        match event {
            Event::StoppedShort(_) | Event::Happened(Incident::DrivenOff) => true,
            Event::Took(_) | Event::Ended(_) => false,
            _ => position.hunter.is_some() && in_reach.any(|room| position.is_risky(room)),
        }
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub use tests::sample_lines;
