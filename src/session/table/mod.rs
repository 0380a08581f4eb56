//! What is being played: the menu, a round with its undo steps, or the tutorial.

mod challenge;
mod options;
mod round;

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use jiff::civil::Date;

pub use challenge::{Challenge, seed_of};
pub use options::RoundOptions;
pub use round::Round;

use crate::engine::{Command, Dice, Direction, HouseChoice, Nudge, Outcome, Setup};
use crate::games::Listing;
use crate::profile::Standing;

const MOST_UNDO_STEPS: usize = 120;

#[derive(Clone)]
pub struct Table {
    scene: Scene,
    options: RoundOptions,
    seeds: Dice,
    next_nudge: Nudge,
    /// The steps aimed so far, while direct keys are on.
    aim: Option<Vec<Direction>>,
    leaving: Option<Leaving>,
}

#[derive(Clone)]
enum Scene {
    Menu,
    Playing(Sitting),
    /// `lesson` is the index of the command that is awaited.
    Tutorial {
        practice: Round,
        lesson: usize,
        waiting: Option<Box<Sitting>>,
    },
}

#[derive(Clone)]
struct Sitting {
    round: Round,
    /// Each command with the whole round before it, dice included, so nothing is rolled again.
    undo: VecDeque<Rc<(Round, Command)>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    Paused,
    Quit,
}

impl Table {
    pub fn new(options: RoundOptions, entropy: u64) -> Self {
        let (scene, seeds) = (Scene::Menu, Dice::new(entropy));
        Self { scene, options, seeds, next_nudge: Nudge::Gentle, aim: None, leaving: None }
    }

    pub fn round(&self) -> Option<&Round> {
        match &self.scene {
            Scene::Menu => None,
            Scene::Playing(Sitting { round, .. }) | Scene::Tutorial { practice: round, .. } => {
                Some(round)
            }
        }
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        match &mut self.scene {
            Scene::Menu => None,
            Scene::Playing(Sitting { round, .. }) | Scene::Tutorial { practice: round, .. } => {
                Some(round)
            }
        }
    }

    pub fn game(&self) -> Option<&'static Listing> {
        self.round().map(|round| round.game)
    }

    pub fn mode(&self) -> Option<&'static str> {
        self.round().and_then(Round::mode)
    }

    pub fn unfinished(&self) -> Option<&Round> {
        self.round().filter(|round| !round.is_over())
    }

    pub fn has_progress(&self) -> bool {
        self.round().is_some_and(Round::has_progress)
    }

    /// In the tutorial, the index of the command that is awaited.
    pub fn lesson(&self) -> Option<usize> {
        if let Scene::Tutorial { lesson, .. } = self.scene { Some(lesson) } else { None }
    }

    /// The real round that waits for the tutorial to end, if anything has happened in it.
    pub fn waiting(&self) -> Option<&Round> {
        let Scene::Tutorial { waiting, .. } = &self.scene else { return None };
        Some(&waiting.as_ref()?.round).filter(|round| round.has_progress())
    }

    pub fn next_setup(&mut self, game: &Listing, mode: Option<&str>) -> (Setup, Standing) {
        self.options.next_setup(game, mode, &mut self.seeds)
    }

    /// For the rounds to come.
    pub fn choose_house(&mut self, house: Option<HouseChoice>) {
        self.options.house = house;
    }

    /// The rounds to come stay in this one's house, even if it came from a save.
    pub fn keep_house(&mut self) {
        let takes_house =
            |round: &&Round| round.game.house_modes.contains(&&*round.notes.setup.mode);
        if let Some(round) = self.round().filter(takes_house) {
            self.options.house = round.notes.setup.house.clone();
        }
    }

    pub fn first_mode(&self) -> Option<&str> {
        self.options.mode.as_deref()
    }

    /// The day that was named at the start, which then stands for today.
    pub fn named_day(&self) -> Option<Date> {
        self.options.day
    }

    /// Puts another round in place of this one. The undo steps stay.
    pub fn enter(&mut self, round: Round) {
        self.change(|scene| match scene {
            Scene::Playing(sitting) => Scene::Playing(Sitting { round, ..sitting }),
            _ => Scene::Playing(Sitting { round, undo: VecDeque::new() }),
        });
    }

    pub fn open_menu(&mut self) {
        self.change(|_| Scene::Menu);
    }

    pub fn start_tutorial(&mut self, practice: Round) {
        self.change(|scene| {
            let waiting = match scene {
                Scene::Menu => None,
                Scene::Playing(real) => Some(Box::new(real)),
                Scene::Tutorial { waiting, .. } => waiting,
            };
            Scene::Tutorial { practice, lesson: 0, waiting }
        });
    }

    /// Whether there is another.
    pub fn next_lesson(&mut self) -> bool {
        let Scene::Tutorial { practice, lesson, .. } = &mut self.scene else { return false };
        *lesson += 1;
        *lesson < practice.tutorial().lessons.len()
    }

    /// Brings back whatever was waiting.
    pub fn end_tutorial(&mut self) {
        self.change(|scene| match scene {
            Scene::Tutorial { waiting, .. } => {
                waiting.map_or(Scene::Menu, |it| Scene::Playing(*it))
            }
            other => other,
        });
    }

    fn change(&mut self, change: impl FnOnce(Scene) -> Scene) {
        let game = self.game().map(|game| game.id);
        self.scene = change(std::mem::replace(&mut self.scene, Scene::Menu));
        self.next_nudge = Nudge::Gentle;
        if game != self.game().map(|game| game.id) {
            self.aim = None;
        }
    }

    /// Notes a command that has changed or replaced the round, so that it can be undone.
    pub fn remember(&mut self, before: Round, command: &Command) {
        self.next_nudge = Nudge::Gentle;
        if let Scene::Playing(Sitting { undo, .. }) = &mut self.scene {
            undo.push_front(Rc::new((before, command.clone())));
            undo.truncate(MOST_UNDO_STEPS);
        }
    }

    pub fn forget_undo_steps(&mut self) {
        if let Scene::Playing(sitting) = &mut self.scene {
            sitting.undo.clear();
        }
    }

    pub fn take_undo_step(&mut self) -> Option<(Round, Command)> {
        let Scene::Playing(sitting) = &mut self.scene else { return None };
        sitting.undo.pop_front().map(Rc::unwrap_or_clone)
    }

    /// Each hint gives away more, until the player acts.
    pub fn next_nudge(&mut self) -> Nudge {
        let next = if self.next_nudge == Nudge::Gentle { Nudge::Firm } else { Nudge::Answer };
        std::mem::replace(&mut self.next_nudge, next)
    }

    pub fn has_aim(&self) -> bool {
        self.aim.is_some()
    }

    pub fn take_aimed_steps(&mut self) -> Vec<Direction> {
        self.aim.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// With nothing, direct keys are off.
    pub fn set_aim(&mut self, steps: Option<Vec<Direction>>) {
        self.aim = steps;
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        if let Some(round) = self.round_mut().filter(|round| !round.is_over()) {
            round.play.pass_time(elapsed);
        }
    }

    pub fn leave(&mut self, how: Leaving) {
        self.leaving = Some(how);
    }

    pub fn is_left(&self) -> bool {
        self.leaving.is_some()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let own = self.round().and_then(|round| round.play.outcome());
        own.or((self.leaving == Some(Leaving::Quit)).then_some(Outcome::Quit))
    }
}
