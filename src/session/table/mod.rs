//! What is being played: the menu or a round with its undo steps, and over either of them the
//! tutorial or the building of a house.

mod building;
mod hints;
mod options;
mod round;

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

pub use building::Building;
use hints::Hints;
pub use options::RoundOptions;
pub use round::Round;

use crate::engine::{Command, Companion, Dice, Direction, Outcome};
use crate::games::{Listing, Mode};

const MOST_UNDO_STEPS: usize = 120;

#[derive(Clone)]
pub struct Table {
    /// Nothing, in the menu.
    real: Option<Round>,
    /// Each command with the whole round before it, dice included, so nothing is rolled again.
    undo: VecDeque<Rc<(Round, Command)>>,
    scene: Scene,
    /// How many times the round has been changed for another, or for the menu.
    changes: usize,
    pub options: RoundOptions,
    /// For what nobody chose: seeds, and the marks of tries at the daily.
    pub chance: Dice,
    pub hints: Hints,
    /// The steps aimed so far, while direct keys are on.
    pub aim: Option<Vec<Direction>>,
    pub leaving: Option<Leaving>,
    companion: Companion,
    /// What the journal has had of this round's tally, from an ending that may be undone.
    counted: BTreeMap<String, u32>,
}

/// Under any but the first, the real round waits.
#[derive(Clone)]
enum Scene {
    Play,
    /// `lesson` is the index of the command that is awaited.
    Tutorial {
        practice: Box<Round>,
        lesson: usize,
    },
    Building(Building),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    Paused,
    Quit,
}

impl Table {
    pub fn new(options: RoundOptions, entropy: u64) -> Self {
        Self {
            real: None,
            undo: VecDeque::new(),
            scene: Scene::Play,
            changes: 0,
            options,
            chance: Dice::new(entropy),
            hints: Hints::default(),
            aim: None,
            leaving: None,
            companion: Companion::default(),
            counted: BTreeMap::new(),
        }
    }

    /// The one that commands go to.
    pub fn round(&self) -> Option<&Round> {
        match &self.scene {
            Scene::Play => self.real_round(),
            Scene::Tutorial { practice, .. } => Some(practice),
            Scene::Building(_) => None,
        }
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        match &mut self.scene {
            Scene::Play => self.real.as_mut(),
            Scene::Tutorial { practice, .. } => Some(practice),
            Scene::Building(_) => None,
        }
    }

    /// Whether it is being played or is waiting.
    pub fn real_round(&self) -> Option<&Round> {
        self.real.as_ref()
    }

    /// The real round, if it would be a loss.
    pub fn progress(&self) -> Option<&Round> {
        self.real_round().filter(|round| round.has_progress())
    }

    /// Whether both have the same real round, at whatever turn.
    pub fn is_same_sitting(&self, other: &Self) -> bool {
        self.changes == other.changes
    }

    pub fn game(&self) -> Option<&'static Listing> {
        self.round().map(|round| round.game)
    }

    pub fn mode(&self) -> Option<&'static Mode> {
        self.round().map(|round| round.mode)
    }

    pub fn is_in_menu(&self) -> bool {
        self.round().is_none() && self.building().is_none()
    }

    pub fn unfinished(&self) -> Option<&Round> {
        self.round().filter(|round| !round.is_over())
    }

    /// In the tutorial, the index of the command that is awaited.
    pub fn lesson(&self) -> Option<usize> {
        if let Scene::Tutorial { lesson, .. } = self.scene { Some(lesson) } else { None }
    }

    pub fn awaited(&self) -> Option<Command> {
        Some((*self.mode()?.lessons().get(self.lesson()?)?).into())
    }

    pub fn building(&self) -> Option<&Building> {
        if let Scene::Building(building) = &self.scene { Some(building) } else { None }
    }

    pub fn building_mut(&mut self) -> Option<&mut Building> {
        if let Scene::Building(building) = &mut self.scene { Some(building) } else { None }
    }

    /// Puts another round, or the menu, in place of the real one. The undo steps stay for a round.
    pub fn replace_round(&mut self, round: Option<Round>) {
        if self.game().map(|it| it.id) != round.as_ref().map(|it| it.game.id) {
            self.aim = None;
        }
        if round.is_none() {
            self.undo.clear();
        }
        self.real = round;
        (self.scene, self.hints) = (Scene::Play, Hints::default());
        self.changes += 1;
        self.counted.clear();
        self.introduce();
    }

    pub fn companion(&self) -> &Companion {
        &self.companion
    }

    pub fn adopt(&mut self, companion: Companion) {
        self.companion = companion;
        self.introduce();
    }

    fn introduce(&mut self) {
        let practice = match &mut self.scene {
            Scene::Tutorial { practice, .. } => Some(&mut **practice),
            _ => None,
        };
        self.real.iter_mut().chain(practice).for_each(|round| round.play.adopt(&self.companion));
    }

    /// What is new in a round's tally since this was last asked.
    pub fn take_uncounted<'a>(
        &mut self,
        tally: impl IntoIterator<Item = (&'a String, &'a u32)>,
    ) -> Vec<(String, u32)> {
        let new = |(fact, times): (&String, &u32)| {
            let counted = self.counted.entry(fact.clone()).or_default();
            let new = times.saturating_sub(*counted);
            *counted += new;
            (fact.clone(), new)
        };
        tally.into_iter().map(new).collect()
    }

    /// Puts the round back as it was.
    pub fn rewind(&mut self, earlier: Round) {
        self.hints = Hints::default();
        if let Some(round) = &mut self.real {
            *round = earlier;
        }
        self.introduce();
    }

    pub fn start_tutorial(&mut self, practice: Round) {
        self.change_scene(Scene::Tutorial { practice: Box::new(practice), lesson: 0 });
        self.introduce();
    }

    pub fn start_building(&mut self, building: Building) {
        self.change_scene(Scene::Building(building));
    }

    /// Brings back whatever was waiting.
    pub fn return_to_play(&mut self) {
        self.change_scene(Scene::Play);
    }

    fn change_scene(&mut self, scene: Scene) {
        let game = self.game().map(|game| game.id);
        (self.scene, self.hints) = (scene, Hints::default());
        if game != self.game().map(|game| game.id) {
            self.aim = None;
        }
    }

    /// Whether there is another.
    pub fn next_lesson(&mut self) -> bool {
        let Scene::Tutorial { practice, lesson } = &mut self.scene else { return false };
        *lesson += 1;
        *lesson < practice.mode.lessons().len()
    }

    /// Notes a command that has changed or replaced the round, so that it can be undone.
    pub fn remember(&mut self, before: Round, command: &Command) {
        self.hints.note_action(|| {
            before.hinted().is_some_and(|it| before.play.is_same_act(&it, command))
        });
        if let (Scene::Play, Some(_)) = (&self.scene, &self.real) {
            self.undo.push_front(Rc::new((before, command.clone())));
            self.undo.truncate(MOST_UNDO_STEPS);
        }
    }

    pub fn forget_undo_steps(&mut self) {
        self.undo.clear();
    }

    pub fn take_undo_step(&mut self) -> Option<(Round, Command)> {
        self.undo.pop_front().map(Rc::unwrap_or_clone)
    }

    pub fn is_left(&self) -> bool {
        self.leaving.is_some()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let own = self.round().and_then(|round| round.play.outcome());
        own.or((self.leaving == Some(Leaving::Quit)).then_some(Outcome::Quit))
    }
}
