//! A case for `ask`: its twist, the treats, and what the dog has been asked.

use std::collections::BTreeSet;

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::spot::Spot;
use crate::engine::Dice;
use crate::games::house::{House, Place, Room, Trait};

/// The fib is one of the first so many answers.
pub const FIB_WITHIN: usize = 3;
const MOST_TREATS: u32 = 99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Par plays it again from the start.
    pub seed: u64,
    pub twist: Twist,
    pub treats: u32,
    /// Those that bear on the shoe that is still sought.
    pub answers: Vec<Answer>,
    pub petted: BTreeSet<Room>,
}

#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Twist {
    /// She knows no smells.
    Cold,
    /// She knows no floors.
    Booties,
    /// She knows neither storeys nor what is near what.
    Dizzy,
    /// One bark costs two treats.
    Greedy,
    /// She is in this room, and nowhere else.
    Nap(Room),
    /// She answers once in each room, and has done so in these.
    Fidget(BTreeSet<Room>),
    /// Which answer is false, from 0. It is a secret.
    Fib(usize),
    /// Until one is found, where the second is: in another room, and hidden in the same way.
    TwoShoes(Option<Spot>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Is(Trait),
    Hides(Place),
    /// In that room, or next door to it.
    Near(Room),
    In(Room),
    Either(Room, Room),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub query: Query,
    pub is_yes: bool,
}

impl Query {
    /// Those that are options. Pairs of rooms would be too many.
    pub fn all(house: &House) -> impl Iterator<Item = Self> + use<> {
        let traits = Trait::VARIANTS.iter().copied().map(Self::Is);
        let places = Place::VARIANTS.iter().copied().map(Self::Hides);
        places.chain(traits).chain(house.rooms().map(Self::Near)).chain(house.rooms().map(Self::In))
    }

    pub fn holds(self, house: &House, spot: Spot) -> bool {
        match self {
            Self::Is(wanted) => house.has(spot.room, wanted),
            Self::Hides(place) => spot.hides(house, place),
            Self::Near(room) => house.distance(room, spot.room) <= 1,
            Self::In(room) => room == spot.room,
            Self::Either(one, other) => [one, other].contains(&spot.room),
        }
    }

    /// Its answer, if that is the same wherever the shoe is.
    pub fn foregone(self, house: &House) -> Option<bool> {
        Spot::all(house).map(|spot| self.holds(house, spot)).all_equal_value().ok()
    }
}

impl Case {
    pub fn new(house: &House, seed: u64, start: Room, shoe: Spot, dice: &mut Dice) -> Self {
        let is_alike = |other: &Spot| {
            let same_way = |place: &Place| shoe.hides(house, *place) == other.hides(house, *place);
            other.room != shoe.room && Place::VARIANTS.iter().all(same_way)
        };
        let second = || Spot::all(house).filter(is_alike).collect::<Vec<_>>();
        let (twist, treats) = match dice.below(8) {
            0 => (Twist::Cold, 4),
            1 => (Twist::Booties, 4),
            2 => (Twist::Dizzy, 4),
            3 => (Twist::Greedy, 6),
            4 => (Twist::Nap(dice.pick(house.exits(start)).unwrap_or(start)), 5),
            5 => (Twist::Fidget(BTreeSet::new()), 5),
            6 => (Twist::Fib(dice.below(FIB_WITHIN)), 6),
            _ => (dice.pick(&second()).map_or(Twist::Cold, |it| Twist::TwoShoes(Some(it))), 4),
        };
        Self { seed, twist, treats, answers: Vec::new(), petted: BTreeSet::new() }
    }

    pub fn has_dog_in(&self, room: Room) -> bool {
        !matches!(self.twist, Twist::Nap(bed) if bed != room)
    }

    pub fn answers_in(&self, room: Room) -> bool {
        self.has_dog_in(room) && !matches!(&self.twist, Twist::Fidget(done) if done.contains(&room))
    }

    pub fn knows(&self, query: Query) -> bool {
        match (&self.twist, query) {
            (Twist::Cold, Query::Is(asked)) => asked != Trait::Smell && !asked.is_smell(),
            (Twist::Booties, Query::Is(asked)) => !asked.is_floor(),
            (Twist::Dizzy, Query::Is(Trait::Upstairs | Trait::Underground)) => false,
            (Twist::Dizzy, Query::Near(_)) => false,
            _ => true,
        }
    }

    /// Each answer that could be the fib, as far as the player knows.
    pub fn fibs(&self) -> Vec<Option<usize>> {
        match self.twist {
            Twist::Fib(_) => (0..FIB_WITHIN).map(Some).collect(),
            _ => vec![None],
        }
    }

    pub fn recall(&self, query: Query) -> Option<Answer> {
        self.answers.iter().copied().find(|answer| answer.query == query)
    }

    /// Which answer is false, if any is.
    pub fn fib(&self) -> Option<usize> {
        if let Twist::Fib(at) = self.twist { Some(at) } else { None }
    }

    /// Whether she would have answered as she did with the shoe there, and that answer her fib.
    pub fn fits(&self, house: &House, spot: Spot, fib: Option<usize>) -> bool {
        let mut answers = self.answers.iter().enumerate();
        answers.all(|(at, it)| (it.query.holds(house, spot) == it.is_yes) != (fib == Some(at)))
    }

    pub fn is_valid(&self, house: &House, shoe: Spot, searched: &BTreeSet<Spot>) -> bool {
        let is_second_sound = match self.twist {
            Twist::TwoShoes(Some(other)) => {
                other.room != shoe.room && !searched.contains(&other) && !searched.contains(&shoe)
            }
            _ => true,
        };
        self.treats <= MOST_TREATS
            && self.fib().is_none_or(|at| at < FIB_WITHIN)
            && self.fits(house, shoe, self.fib())
            && self.answers.iter().all(|it| self.knows(it.query))
            && self.answers.iter().array_combinations().all(|[a, b]| a.query != b.query)
            && is_second_sound
    }
}
