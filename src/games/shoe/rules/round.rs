//! A round: where everything is, and what follows from that without dice.

use std::collections::{BTreeMap, BTreeSet};

use strum::{AsRefStr, EnumString, VariantArray, VariantNames};

use super::clues::Clue;
use super::house::{Room, SPOTS_PER_ROOM, Spot};
use crate::engine::Dice;

pub const HANDS: usize = 2;
pub const MOST_CLUES: usize = 3;
pub const SECONDS_PER_HEART: u32 = 2;
const TOYS_OF_A_KIND: usize = 2;
const DOG_CHANCE: u32 = 65;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shoe {
    pub dice: Dice,
    pub mode: Mode,
    pub clock: Clock,
    pub dog: Dog,
    pub hiding_place: Spot,
    pub room: Room,
    pub came_from: Option<Room>,
    pub visit: Visit,
    pub lying: BTreeMap<Room, Toy>,
    pub carrying: Vec<Toy>,
    pub searched: BTreeSet<Spot>,
    /// The rooms that the player has stopped in, and so heard described.
    pub visited: BTreeSet<Room>,
    /// Those, and the rooms walked through.
    pub glimpsed: BTreeSet<Room>,
    pub clues: Vec<Clue>,
    pub seconds: u32,
    pub hearts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Default, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    #[default]
    Clues,
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Clock {
    Actions,
    /// Wall-clock time counts in place of each move's seconds.
    Real {
        millis: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Dog {
    Bailey,
    Kahlua,
}

/// Whether the dog has come to this room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Away,
    Hopeful,
    Petted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "the variants are the toys' ids")]
pub enum Toy {
    ChewToy,
    Rope,
    Ball,
}

impl Shoe {
    pub fn new(seed: u64, mode: Mode, dog: Option<Dog>, clock: Clock) -> Self {
        let mut dice = Dice::new(seed);
        let spots: Vec<Spot> = Spot::all().collect();
        let hiding_place = spots[dice.below(spots.len())];
        let room = Room::VARIANTS[dice.below(Room::VARIANTS.len())];
        // Rolled even when chosen, so that choosing the dog changes nothing else.
        let rolled = Dog::VARIANTS[dice.below(Dog::VARIANTS.len())];
        let mut rooms = Room::VARIANTS.to_vec();
        dice.shuffle(&mut rooms);
        Self {
            mode,
            clock,
            dog: dog.unwrap_or(rolled),
            hiding_place,
            room,
            came_from: None,
            visit: Visit::roll(&mut dice),
            lying: rooms.into_iter().zip(Toy::VARIANTS.repeat(TOYS_OF_A_KIND)).collect(),
            carrying: Vec::new(),
            searched: BTreeSet::new(),
            visited: [room].into(),
            glimpsed: [room].into(),
            clues: Vec::new(),
            seconds: 0,
            hearts: 0,
            dice,
        }
    }

    pub fn is_found(&self) -> bool {
        self.searched.contains(&self.hiding_place)
    }

    pub fn is_won(&self) -> bool {
        self.is_found() && self.carrying.is_empty()
    }

    pub fn time(&self) -> u32 {
        match self.clock {
            Clock::Actions => self.seconds,
            Clock::Real { millis } => self.seconds.saturating_add(millis / 1000),
        }
    }

    pub fn bonus(&self) -> u32 {
        self.hearts.saturating_mul(SECONDS_PER_HEART)
    }

    pub fn final_time(&self) -> u32 {
        self.time().saturating_sub(self.bonus())
    }

    pub fn toy_here(&self) -> Option<Toy> {
        self.lying.get(&self.room).copied()
    }

    pub fn unsearched(&self, room: Room) -> impl Iterator<Item = Spot> {
        room.spots().filter(|spot| !self.searched.contains(spot))
    }

    pub fn looks_in(&self, room: Room) -> usize {
        SPOTS_PER_ROOM - self.unsearched(room).count()
    }

    /// Whether, for all that the player knows, the shoe could be there.
    pub fn is_possible(&self, room: Room) -> bool {
        self.looks_in(room) < SPOTS_PER_ROOM && self.clues.iter().all(|clue| clue.allows(room))
    }

    pub fn possible_rooms(&self) -> Vec<Room> {
        Room::VARIANTS.iter().copied().filter(|room| self.is_possible(*room)).collect()
    }

    pub fn nearest_bin(&self) -> Room {
        self.room.nearest(Room::has_bin).unwrap_or(Room::Garage)
    }

    pub fn is_valid(&self) -> bool {
        self.carrying.len() <= HANDS
            && self.carrying.len() + self.lying.len() <= Toy::VARIANTS.len() * TOYS_OF_A_KIND
            && self.clues.len() <= if self.mode == Mode::Clues { MOST_CLUES } else { 0 }
            && self.clues.iter().all(|clue| clue.allows(self.hiding_place.room))
    }
}

impl Visit {
    pub fn roll(dice: &mut Dice) -> Self {
        if dice.chance(DOG_CHANCE) { Self::Hopeful } else { Self::Away }
    }

    pub fn is_here(self) -> bool {
        self != Self::Away
    }
}
