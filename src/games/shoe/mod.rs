//! Find That Shoe! One shoe, nineteen rooms, and a dog who knows more than it lets on.

mod advice;
mod clues;
mod commands;
mod house;
mod narration;
mod questions;
mod refusals;
mod rules;
mod scene;
mod state;

use std::time::Duration;

use serde_json::json;

pub use state::Shoe;

use crate::engine::{
    Choice, Command, Game, GameOption, Grammar, Line, Narration, OptionValues, Outcome, Request,
    Setup, Step, Topic, Tutorial,
};
use state::{Clock, Mode};

impl Game for Shoe {
    const ID: &'static str = "shoe";
    const MODES: &'static [&'static str] = &["clues", "classic"];
    const OPTIONS: &'static [GameOption] = &[
        GameOption { name: "dog", values: OptionValues::OneOf(&["bailey", "kahlua"]) },
        GameOption { name: "clock", values: OptionValues::OneOf(&["actions", "real"]) },
    ];
    const TUTORIAL: Tutorial = Tutorial {
        seed: 1692,
        mode: "clues",
        lessons: &["pet", "take ball", "go covered-terrace", "bin ball", "search", "status"],
    };

    type Action = rules::Action;
    type Question = questions::Question;

    fn grammar() -> Grammar {
        commands::grammar()
    }

    fn start(setup: &Setup) -> Self {
        let mode = setup.mode.parse().unwrap_or(Mode::Clues);
        let clock = setup.option("clock").unwrap_or(Clock::Actions);
        Self::new(setup.seed, mode, setup.option("dog"), clock)
    }

    fn open(&self, out: &mut Narration) {
        narration::introduce(self, out);
    }

    fn canonical(&self, command: Command) -> Command {
        commands::canonical(self, command)
    }

    fn read(&self, command: &Command) -> Option<Request<Self::Action, Self::Question>> {
        commands::read(self, command)
    }

    fn act(&mut self, action: Self::Action, out: &mut Narration) -> Step {
        match self.apply(action) {
            Ok(events) => narration::narrate(self, &events, out),
            Err(refusal) => refusals::refuse(self, refusal, out),
        }
    }

    fn answer(&self, question: Self::Question, out: &mut Narration) {
        questions::answer(self, question, out);
    }

    fn tell(&self, topic: Topic, out: &mut Narration) {
        questions::tell(self, topic, out);
    }

    fn choices(&self) -> Vec<Choice> {
        commands::choices(self)
    }

    fn at_hand(&self, verb: &str) -> Vec<String> {
        commands::at_hand(self, verb)
    }

    fn name(noun: &str) -> Line {
        commands::name(noun)
    }

    fn pass_time(&mut self, elapsed: Duration) {
        if let Clock::Real { millis } = &mut self.clock {
            *millis = millis.saturating_add(elapsed.as_millis().try_into().unwrap_or(u32::MAX));
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_won().then_some(Outcome::Won)
    }

    fn score(&self) -> Option<u32> {
        (self.is_won() && self.clock == Clock::Actions).then(|| self.final_time())
    }

    fn view(&self) -> serde_json::Value {
        json!({
            "room": self.room,
            "exits": self.room.exits(),
            "seconds": self.time(),
            "hearts": self.hearts,
            "score": self.final_time(),
            "carrying": self.carrying,
            "toys": Vec::from_iter(self.toy_here()),
            "dog": self.visit.is_here(),
            "looks": self.looks_in(self.room),
            "found": self.is_found(),
        })
    }

    fn is_valid(&self) -> bool {
        self.is_consistent()
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub use tests::sample_lines;
