//! Steal the Cheese: turn-based tactics on a grid, played by ear.
//!
//! Beyond the basic game, which `classic` mode keeps, it has:
//!
//! - houses as obstacles;
//! - trash cans and supplies to find;
//! - another attack, the Baguette of Justice, which swings at every rat next to the player;
//! - another defence, the Peppermint Fog, which sends the nearest rats running and leaves them
//!   not-so-smart;
//! - a campaign of five districts, with landmarks, upgrades and the Rat King;
//! - direct keyboard control;
//! - sounds, placed where things are.

pub mod ambience;
mod choices;
mod feats;
mod grammar;
mod narration;
mod places;
mod puzzles;
mod request;
mod rules;
mod save;
pub mod sounds;
mod view;

use strum::VariantArray;

use self::ambience::Place;
use self::request::Lookup;
use self::rules::{Action, Round, Town};
use crate::engine::{
    Aim, Ambience, Choice, Command, Cue, Danger, Direction, Game, GameOption, GameState, Grammar,
    Line, Narration, Offset, OptionValues, Outcome, Price, Request, Setup, Step, Topic,
};
use crate::games::{Difficulty, Listing, Mode, Tutorial};

const SIZE: GameOption =
    GameOption { name: "size", values: OptionValues::Between(Town::SMALLEST, Town::LARGEST) };

pub const LISTING: Listing = Listing {
    id: Round::ID,
    modes: &[
        town("normal", Difficulty::Middling, Some("campaign")),
        Mode { tutorial: Some(TUTORIAL), ..town("easy", Difficulty::Easy, Some("normal")) },
        town("hard", Difficulty::Hard, None),
        town("classic", Difficulty::Hard, Some("normal")),
        town("campaign", Difficulty::Hard, Some("hard")),
        town("district", Difficulty::Middling, Some("normal")),
        puzzles::MODE,
    ],
    options: &[SIZE],
    sounds: sounds::ALL,
    motifs: sounds::MOTIFS,
    feats: feats::ALL,
    tallies: feats::TALLIES,
    rewards: &[],
};

const fn town(id: &'static str, difficulty: Difficulty, next: Option<&'static str>) -> Mode {
    Mode { difficulty, next, has_direct_keys: true, ..Mode::of::<Round>(id) }
}

const TUTORIAL: Tutorial = Tutorial {
    seed: 163,
    lessons: &[
        "scan rats",
        "move 2 north 1 east",
        "shield",
        "go cheese",
        "throw",
        "go cheese",
        "plug",
        "go cheese",
        "bag",
    ],
};

impl Game for Round {
    const ID: &'static str = "cheese";

    type Action = Action;
    type Lookup = Lookup;

    fn grammar() -> Grammar {
        grammar::grammar()
    }

    fn start(setup: &Setup) -> Self {
        let size = setup.option(SIZE.name).unwrap_or(Town::SMALLEST);
        Self::new(setup.seed, setup.mode.parse().unwrap_or_default(), size)
    }

    fn read(&self, command: &Command) -> Option<Request<Action, Lookup>> {
        request::read(&self.board, command)
    }

    fn act(&mut self, action: Action, out: &mut Narration) -> Step {
        match self.play(action) {
            Ok(events) => {
                out.facts.extend(events.iter().flat_map(feats::facts));
                narration::report(&self.board, &events, out)
            }
            Err(refusal) => narration::refuse(&self.board, refusal, out),
        }
    }

    fn foresee(&self, action: Action, out: &mut Narration) -> bool {
        narration::foresee(&self.board, action, out)
    }

    fn price(&self, action: Action) -> Price {
        narration::price(&self.board, action)
    }

    fn answer(&self, lookup: Lookup, out: &mut Narration) {
        narration::answer(&self.board, lookup, out);
    }

    fn name(noun: &str) -> Line {
        narration::names::noun(noun)
    }
}

impl GameState for Round {
    fn open(&self, out: &mut Narration) {
        narration::open(&self.board, out);
    }

    fn canonical(&self, command: Command) -> Command {
        request::canonical(&self.board, command)
    }

    fn prompted(&self) -> Option<Command> {
        let [item] = narration::prompted(&self.board)[..] else { return None };
        Some(request::spell(Action::Use(item)))
    }

    fn tell(&self, topic: Topic, out: &mut Narration) {
        narration::tell(&self.board, topic, out);
    }

    fn choices(&self) -> Vec<Choice> {
        choices::all(&self.board)
    }

    fn likeliest(&self) -> Vec<Command> {
        choices::likeliest(&self.board, &narration::prompted(&self.board))
    }

    fn ambience(&self) -> Ambience {
        let district = self.board.quest.twist.map(rules::Twist::district);
        let place = district.map_or(Place::Street, |it| Place::VARIANTS[it as usize]);
        place.ambience().facing(match self.board.health {
            0..=1 => Danger::Upon,
            2 => Danger::Near,
            _ => Danger::None,
        })
    }

    fn sounding(&self, command: &Command) -> Option<Cue> {
        let Request::Act(action) = self.read(command)? else { return None };
        narration::sounding(&self.board, action)
    }

    fn feel(&self, column: u32, row: u32, out: &mut Narration) {
        narration::feel(
            &self.board,
            rules::Square::new(column.cast_signed(), row.cast_signed()),
            out,
        );
    }

    fn walk_to(&self, column: u32, row: u32) -> Option<Command> {
        let square = rules::Square::new(column.cast_signed(), row.cast_signed());
        Some(request::spell(request::walk_to(&self.board, square)))
    }

    fn aim(&self, steps: &[Direction]) -> Option<Aim> {
        let by = steps.iter().fold(Offset::default(), |sum, step| sum + step.offset());
        Some(match narration::preview(&self.board, by) {
            Ok(line) => Aim::At(request::spell(Action::Move(by)), line),
            Err(line) => Aim::Blocked(line),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.outcome()
    }

    /// Turns taken. Those in a larger town cannot be compared.
    fn score(&self) -> Option<u32> {
        let board = &self.board;
        let is_usual_size = board.town.size.unsigned_abs() == Town::SMALLEST;
        (is_usual_size && self.outcome() == Some(Outcome::Won)).then_some(board.turn)
    }

    fn par(&self) -> Option<u32> {
        self.board.quest.par
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub use tests::sample_lines;
