//! Find That Shoe! One shoe, a whole house, and a dog who knows more than it lets on.

mod cases;
pub mod challenge;
mod choices;
mod deal;
mod feats;
mod grammar;
mod hide;
mod narration;
mod query;
mod request;
mod rules;
mod save;
pub mod sounds;
mod view;

use std::time::Duration;

pub use self::rules::Shoe;
use self::rules::{Clock, Origin, advice};
use crate::engine::{
    Ambience, Choice, Command, Companion, Cue, Fact, Game, GameOption, GameState, Grammar, Line,
    Message, Narration, OptionValues, Outcome, Price, Request, Setup, Step, Topic,
};
use crate::games::{Difficulty, Listing, Mode, Tutorial};

pub const LISTING: Listing = Listing {
    id: Shoe::ID,
    modes: &[
        Mode { tutorial: Some(TUTORIAL), ..hunt("clues") },
        hunt("classic"),
        Mode {
            tutorial: Some(ASK_TUTORIAL),
            next: None,
            difficulty: Difficulty::Middling,
            ..hunt("ask")
        },
        Mode {
            ladder: Some(cases::LADDER),
            difficulty: Difficulty::Middling,
            ..Mode::of::<Shoe>("cases")
        },
        hide::MODE,
    ],
    options: &[
        GameOption { name: "dog", values: OptionValues::OneOf(&["bailey", "kahlua", "truffle"]) },
        GameOption { name: "clock", values: OptionValues::OneOf(&["actions", "real"]) },
        GameOption { name: "twist", values: OptionValues::OneOf(&hide::TWISTS) },
    ],
    sounds: sounds::ALL,
    motifs: sounds::MOTIFS,
    feats: feats::ALL,
    tallies: feats::TALLIES,
    rewards: feats::REWARDS,
};

const fn hunt(id: &'static str) -> Mode {
    Mode { takes_house: true, next: Some("ask"), ..Mode::of::<Shoe>(id) }
}

const TUTORIAL: Tutorial = Tutorial {
    seed: 1692,
    lessons: &["pet", "take ball", "go covered-terrace", "bin ball", "search", "status"],
};

const ASK_TUTORIAL: Tutorial = Tutorial {
    seed: 3,
    lessons: &[
        "ask upstairs",
        "ask water",
        "examine kitchen",
        "ask near kitchen",
        "ask under",
        "clues",
        "go foyer",
        "search clock",
    ],
};

impl Game for Shoe {
    const ID: &'static str = "shoe";

    type Action = rules::Action;
    type Lookup = request::Lookup;

    fn grammar() -> Grammar {
        grammar::grammar()
    }

    fn start(setup: &Setup) -> Self {
        let mode = setup.mode.parse().unwrap_or_default();
        let game = Self::new(deal::house(setup, mode), setup.seed, mode, deal::of(setup, mode));
        let clock = setup.option("clock").unwrap_or(game.clock);
        Self { dog: setup.option("dog").unwrap_or(game.dog), clock, ..game }
    }

    fn read(&self, command: &Command) -> Option<Request<Self::Action, Self::Lookup>> {
        request::read(self, command)
    }

    fn act(&mut self, action: Self::Action, out: &mut Narration) -> Step {
        match self.apply(action) {
            Ok(events) => {
                out.facts.extend(events.iter().flat_map(feats::facts));
                narration::report(self, action, &events, out)
            }
            Err(refusal) => narration::refuse(self, refusal, out),
        }
    }

    fn foresee(&self, action: Self::Action, out: &mut Narration) -> bool {
        narration::foresee(self, action, out)
    }

    fn price(&self, action: Self::Action) -> Price {
        if matches!(action, rules::Action::Ask { .. }) { Price::Spends } else { Price::Free }
    }

    fn answer(&self, lookup: Self::Lookup, out: &mut Narration) {
        narration::answer(self, lookup, out);
    }

    fn name(noun: &str) -> Line {
        narration::names::name(noun)
    }
}

impl GameState for Shoe {
    fn own_grammar(&self) -> Option<Grammar> {
        grammar::own(self)
    }

    fn open(&self, out: &mut Narration) {
        narration::open(self, out);
    }

    fn canonical(&self, command: Command) -> Command {
        request::canonical(self, command)
    }

    fn wording(&self, command: &Command) -> Option<Line> {
        request::wording(self, command)
    }

    fn implied(&self, command: &Command) -> Option<Command> {
        let toy = self.toy_here().filter(|toy| command.object_as() == Some(*toy))?;
        (command.verb == "bin" && !self.carrying.contains(&toy))
            .then(|| Command::new("take").noun(toy))
    }

    fn tell(&self, topic: Topic, out: &mut Narration) {
        narration::tell(self, topic, out);
    }

    fn choices(&self) -> Vec<Choice> {
        choices::all(self)
    }

    fn likeliest(&self) -> Vec<Command> {
        choices::likeliest(self)
    }

    fn ambience(&self) -> Ambience {
        self.house[self.room].kind.by_day()
    }

    fn sounding(&self, command: &Command) -> Option<Cue> {
        match self.read(command)? {
            Request::Act(rules::Action::Go(Ok(goal))) => {
                Some(self.house.doorway(self.room, self.house.toward(self.room, goal)?))
            }
            Request::Act(rules::Action::Take(_)) => Some(sounds::SQUEAK.into()),
            _ => None,
        }
    }

    fn at_hand(&self, verb: &str) -> Vec<String> {
        choices::at_hand(self, verb)
    }

    fn pass_time(&mut self, elapsed: Duration) {
        if let Clock::Real(millis) = &mut self.clock {
            *millis = millis.saturating_add(elapsed.as_millis().try_into().unwrap_or(u32::MAX));
        }
    }

    fn adopt(&mut self, companion: &Companion) {
        self.companion.clone_from(companion);
    }

    fn message(&self, tally: &dyn Fn(Fact) -> u32) -> Option<Message> {
        let Origin::Friend(digits) = &self.case.as_ref()?.deal.origin else { return None };
        let seconds = |score: u32| Line::new("shoe-score").with("score", score);
        let words = Line::new("challenge-result")
            .with("score", seconds(self.is_won().then(|| self.final_time())?))
            .with("questions", tally(feats::ASKED))
            .with("par", seconds(self.par()?));
        Some(Message {
            words,
            code: challenge::with_house(digits, &self.house),
            is_invitation: false,
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_won().then_some(Outcome::Won)
    }

    fn score(&self) -> Option<u32> {
        (self.is_won() && self.clock == Clock::Actions).then(|| self.final_time())
    }

    fn par(&self) -> Option<u32> {
        advice::par(self)
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub use tests::sample_lines;
