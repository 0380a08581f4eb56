//! Sarah's Escape: gather six things and get out of the house, past the man in the basement.

mod choices;
mod dark;
mod feats;
mod grammar;
mod narration;
pub mod night;
mod request;
mod rules;
mod save;
pub mod sounds;
mod view;

use self::request::Lookup;
pub use self::rules::Escape;
use self::rules::{Action, Ending, Move, Position};
use crate::engine::{
    Ambience, Choice, Command, Cue, Danger, Game, GameState, Grammar, Line, Narration, Outcome,
    Price, Request, Setup, Step, Topic,
};
use crate::games::house::SARAH;
use crate::games::{Difficulty, Listing, Mode, Tutorial};

pub const LISTING: Listing = Listing {
    id: Escape::ID,
    modes: &[
        Mode { tutorial: Some(TUTORIAL), next: Some("hunted"), ..Mode::of::<Escape>("classic") },
        Mode {
            next: Some("dark"),
            difficulty: Difficulty::Middling,
            ..Mode::of::<Escape>("hunted")
        },
        dark::MODE,
        dark::DAWN,
    ],
    options: &[],
    sounds: sounds::ALL,
    motifs: sounds::MOTIFS,
    feats: feats::ALL,
    tallies: feats::TALLIES,
    rewards: &[],
};

const TUTORIAL: Tutorial = Tutorial {
    seed: 0,
    lessons: &["take charger", "go north", "take phone", "go kitchen", "inventory"],
};

impl Game for Escape {
    const ID: &'static str = "escape";

    type Action = Action;
    type Lookup = Lookup;

    fn grammar() -> Grammar {
        grammar::grammar()
    }

    fn start(setup: &Setup) -> Self {
        Self::new(match setup.mode.parse().unwrap_or_default() {
            rules::Mode::Classic => Position::classic(),
            rules::Mode::Hunted => Position::hunted(setup.seed),
        })
    }

    fn read(&self, command: &Command) -> Option<Request<Action, Lookup>> {
        request::read(&self.position, command)
    }

    fn act(&mut self, action: Action, out: &mut Narration) -> Step {
        match self.perform(action) {
            Ok(events) => {
                out.facts.extend(events.iter().filter_map(feats::fact));
                narration::report(self, &events, out)
            }
            Err(refusal) => narration::refuse(self, refusal, out),
        }
    }

    fn foresee(&self, action: Action, out: &mut Narration) -> bool {
        narration::foresee(self, action, out)
    }

    fn price(&self, action: Action) -> Price {
        narration::price(self, action)
    }

    fn answer(&self, lookup: Lookup, out: &mut Narration) {
        narration::answer(self, lookup, out);
    }

    fn name(noun: &str) -> Line {
        narration::names::name(noun)
    }
}

impl GameState for Escape {
    fn open(&self, out: &mut Narration) {
        narration::open(self, out);
    }

    fn canonical(&self, command: Command) -> Command {
        request::canonical(&self.position, command)
    }

    fn tell(&self, topic: Topic, out: &mut Narration) {
        narration::tell(self, topic, out);
    }

    fn choices(&self) -> Vec<Choice> {
        choices::all(&self.position)
    }

    fn likeliest(&self) -> Vec<Command> {
        choices::likeliest(&self.position)
    }

    fn ambience(&self) -> Ambience {
        let position = &self.position;
        let his = position.his_room();
        let danger = match position.room {
            here if here == his => Danger::Upon,
            here if here.adjoins(his) => Danger::Near,
            _ => Danger::None,
        };
        night::with_lights_on(SARAH[position.room.in_plan()].kind).facing(danger)
    }

    fn sounding(&self, command: &Command) -> Option<Cue> {
        let here = self.position.room;
        let door = match self.read(command)? {
            Request::Act(Action::Make(Move::Step(way))) => here.beyond(way)?,
            Request::Act(Action::WalkTo(goal)) => here.toward(goal)?.1,
            _ => return None,
        };
        Some(SARAH.doorway(here.in_plan(), door.in_plan()))
    }

    fn at_hand(&self, verb: &str) -> Vec<String> {
        choices::at_hand(&self.position, verb)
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

    fn par(&self) -> Option<u32> {
        rules::search::par(&self.position)
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub fn sample_lines() -> Vec<Line> {
    [tests::sample_lines(), dark::tests::sample_lines()].concat()
}
