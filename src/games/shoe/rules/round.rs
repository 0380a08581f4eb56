//! A round: where everything is, and what follows from that without dice.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use strum::{AsRefStr, EnumString, VariantArray, VariantNames};

use super::case::Case;
use super::clues::Clue;
use super::spot::Spot;
use super::twist::{Deal, Origin};
use crate::engine::{Companion, Dice};
use crate::games::house::{FAMILY, House, Room, SPOTS_PER_ROOM, Toy};

pub const HANDS: usize = 2;
pub const MOST_CLUES: usize = 3;
pub const SECONDS_PER_HEART: u32 = 2;
const TOYS_OF_A_KIND: usize = 2;
const DOG_CHANCE: u32 = 65;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shoe {
    pub house: Arc<House>,
    pub dice: Dice,
    pub mode: Mode,
    pub clock: Clock,
    pub dog: Dog,
    pub companion: Companion,
    pub hiding_place: Spot,
    pub room: Room,
    pub came_from: Option<Room>,
    pub visit: DogVisit,
    pub lying: BTreeMap<Room, Toy>,
    pub carrying: Vec<Toy>,
    pub searched: BTreeSet<Spot>,
    /// The rooms that the player has stopped in, and so heard described.
    pub visited: BTreeSet<Room>,
    /// Those, and the rooms walked through.
    pub glimpsed: BTreeSet<Room>,
    pub clues: Vec<Clue>,
    /// What `ask` adds.
    pub case: Option<Case>,
    pub seconds: u32,
    pub hearts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Default, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    #[default]
    Clues,
    Classic,
    Ask,
    Cases,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Clock {
    Actions,
    /// The milliseconds of wall-clock time, which count in place of each move's seconds.
    Real(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Dog {
    Bailey,
    Kahlua,
    /// No seed gives her.
    Truffle,
}

/// Whether the dog has come to this room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DogVisit {
    Away,
    Hopeful,
    Petted,
}

impl Shoe {
    pub fn new(house: Arc<House>, seed: u64, mode: Mode, deal: Deal) -> Self {
        let mut dice = Dice::new(seed);
        let spots: Vec<Spot> = Spot::all(&house).collect();
        // These are rolled even when chosen, so that choosing changes nothing else.
        let hiding_place = spots[deal.place.unwrap_or(dice.below(spots.len())) % spots.len()];
        let room = house.start().unwrap_or(Room(dice.below(house.size())));
        let dog = [Dog::Bailey, Dog::Kahlua][dice.below(2)];
        // A story has one dog, and a seeker has the hider's.
        let dog = if deal.origin == Origin::Seed { dog } else { Dog::Bailey };
        let mut rooms: Vec<Room> = house.rooms().collect();
        dice.shuffle(&mut rooms);
        let mut lying: BTreeMap<Room, Toy> =
            house.rooms().filter_map(|room| Some((room, house[room].toy?))).collect();
        if lying.is_empty() {
            lying.extend(rooms.into_iter().zip(Toy::VARIANTS.repeat(TOYS_OF_A_KIND)));
        }
        let case =
            mode.has_case().then(|| Case::new(&house, seed, deal, room, hiding_place, &mut dice));
        Self {
            mode,
            clock: Clock::Actions,
            dog,
            companion: Companion::default(),
            hiding_place,
            room,
            came_from: None,
            visit: DogVisit::on_arrival(case.as_ref(), room, &mut dice),
            lying,
            carrying: Vec::new(),
            searched: BTreeSet::new(),
            visited: [room].into(),
            glimpsed: [room].into(),
            clues: Vec::new(),
            case,
            seconds: 0,
            hearts: 0,
            dice,
            house,
        }
    }

    /// Whether it is played in the family's house.
    pub fn is_at_home(&self) -> bool {
        self.house == *FAMILY
    }

    /// Whether it is played there, and is no case.
    pub fn is_plain_hunt(&self) -> bool {
        self.case.is_none() && self.is_at_home()
    }

    pub fn is_found(&self) -> bool {
        self.searched.contains(&self.hiding_place)
    }

    /// The case, while the shoe is still sought.
    pub fn open_case(&self) -> Option<&Case> {
        self.case.as_ref().filter(|_| !self.is_found())
    }

    pub fn is_won(&self) -> bool {
        self.is_found() && self.carrying.is_empty()
    }

    pub fn time(&self) -> u32 {
        match self.clock {
            Clock::Actions => self.seconds,
            Clock::Real(millis) => self.seconds.saturating_add(millis / 1000),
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
        Spot::all_in(&self.house, room).filter(|spot| !self.searched.contains(spot))
    }

    pub fn looks_in(&self, room: Room) -> usize {
        SPOTS_PER_ROOM - self.unsearched(room).count()
    }

    pub fn is_searched_out(&self, room: Room) -> bool {
        self.unsearched(room).next().is_none()
    }

    /// Whether, for all that the player knows, the shoe could be there.
    pub fn is_possible(&self, room: Room) -> bool {
        !self.is_searched_out(room) && self.clues.iter().all(|clue| clue.allows(&self.house, room))
    }

    /// Whether the dog's answers leave it open, whichever of them may be the fib.
    pub fn could_hide(&self, spot: Spot) -> bool {
        let fits =
            |case: &Case| case.fibs().into_iter().any(|fib| case.fits(&self.house, spot, fib));
        self.case.as_ref().is_none_or(fits)
    }

    pub fn possible_rooms(&self) -> Vec<Room> {
        self.house.rooms().filter(|room| self.is_possible(*room)).collect()
    }

    pub fn has_bin(&self, room: Room) -> bool {
        self.house[room].has_bin
    }

    pub fn nearest_bin(&self) -> Room {
        self.house.nearest(self.room, |room| self.has_bin(room)).unwrap_or(self.room)
    }

    pub fn storey(&self, room: Room) -> i32 {
        self.house[room].storey
    }

    pub fn is_valid(&self) -> bool {
        let placed = self.house.rooms().filter(|room| self.house[*room].toy.is_some()).count();
        let toys = placed.max(Toy::VARIANTS.len() * TOYS_OF_A_KIND);
        let is_sound = |case: &Case| case.is_valid(&self.house, self.hiding_place, &self.searched);
        self.carrying.len() <= HANDS
            && self.carrying.len() + self.lying.len() <= toys
            && self.clues.len() <= if self.mode == Mode::Clues { MOST_CLUES } else { 0 }
            && self.clues.iter().all(|clue| clue.allows(&self.house, self.hiding_place.room))
            && self.clues.iter().all(|clue| Clue::FEATURES.contains(&clue.feature))
            && self.case.is_some() == self.mode.has_case()
            && self.case.as_ref().is_none_or(is_sound)
    }
}

impl Mode {
    fn has_case(self) -> bool {
        matches!(self, Self::Ask | Self::Cases)
    }
}

impl DogVisit {
    /// On a case the dog stays at your heel, and leaves nothing to chance.
    pub fn on_arrival(case: Option<&Case>, room: Room, dice: &mut Dice) -> Self {
        match case {
            Some(case) if !case.has_dog_in(room) => Self::Away,
            Some(case) if case.petted.contains(&room) => Self::Petted,
            Some(_) => Self::Hopeful,
            None if dice.chance(DOG_CHANCE) => Self::Hopeful,
            None => Self::Away,
        }
    }

    pub fn is_here(self) -> bool {
        self != Self::Away
    }
}
