//! A case for `ask`: its twists, the treats, and what the dog has been asked.

use std::collections::BTreeSet;

use itertools::Itertools;
use strum::VariantArray;

use super::spot::Spot;
use super::twist::{Deal, FIB_WITHIN, Twist, TwistKind};
use crate::engine::Dice;
use crate::games::house::{House, Place, Room, Trait};

/// With no twist.
const USUAL_TREATS: u32 = 4;
const MOST_TREATS: u32 = 99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Par plays it again from the start.
    pub seed: u64,
    pub deal: Deal,
    pub twists: Vec<Twist>,
    pub treats: u32,
    /// Those that bear on the shoe that is still sought.
    pub answers: Vec<Answer>,
    pub petted: BTreeSet<Room>,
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
    pub fn new(
        house: &House,
        seed: u64,
        deal: Deal,
        start: Room,
        shoe: Spot,
        dice: &mut Dice,
    ) -> Self {
        let kinds = deal.twists.clone().unwrap_or(vec![TwistKind::roll(dice)]);
        let treats = deal.treats.or(kinds.first().map(|it| it.treats())).unwrap_or(USUAL_TREATS);
        let twists = kinds.iter().map(|kind| kind.deal(house, start, shoe, dice)).collect();
        Self { seed, deal, twists, treats, answers: Vec::new(), petted: BTreeSet::new() }
    }

    pub fn has(&self, kind: TwistKind) -> bool {
        self.twists.iter().any(|twist| kind == twist.into())
    }

    /// Where she naps, if she does.
    pub fn bed(&self) -> Option<Room> {
        self.twists.iter().find_map(|it| if let Twist::Nap(bed) = it { Some(*bed) } else { None })
    }

    /// Until one of two is found.
    pub fn second_shoe(&self) -> Option<Spot> {
        self.twists
            .iter()
            .find_map(|it| if let Twist::TwoShoes(other) = it { *other } else { None })
    }

    pub fn has_dog_in(&self, room: Room) -> bool {
        self.bed().is_none_or(|bed| bed == room)
    }

    /// The twist that keeps her from answering in a room, if one does.
    pub fn silence_in(&self, room: Room) -> Option<TwistKind> {
        let is_it = |twist: &&Twist| match twist {
            Twist::Nap(bed) => *bed != room,
            Twist::Fidget(done) => done.contains(&room),
            _ => false,
        };
        self.twists.iter().find(is_it).map(Into::into)
    }

    pub fn answers_in(&self, room: Room) -> bool {
        self.silence_in(room).is_none()
    }

    /// The twist that puts a question beyond her, if one does.
    pub fn ignorance_of(&self, query: Query) -> Option<TwistKind> {
        let kind = match query {
            Query::Is(asked) if asked == Trait::Smell || asked.is_smell() => TwistKind::Cold,
            Query::Is(asked) if asked.is_floor() => TwistKind::Booties,
            Query::Is(Trait::Upstairs | Trait::Underground) | Query::Near(_) => TwistKind::Dizzy,
            _ => return None,
        };
        self.has(kind).then_some(kind)
    }

    pub fn knows(&self, query: Query) -> bool {
        self.ignorance_of(query).is_none()
    }

    /// Each answer that could be the fib, as far as the player knows.
    pub fn fibs(&self) -> Vec<Option<usize>> {
        if self.has(TwistKind::Fib) { (0..FIB_WITHIN).map(Some).collect() } else { vec![None] }
    }

    pub fn recall(&self, query: Query) -> Option<Answer> {
        self.answers.iter().copied().find(|answer| answer.query == query)
    }

    /// Which answer is false, if any is.
    pub fn fib(&self) -> Option<usize> {
        self.twists.iter().find_map(|it| if let Twist::Fib(at) = it { Some(*at) } else { None })
    }

    /// Whether she would have answered as she did with the shoe there, and that answer her fib.
    pub fn fits(&self, house: &House, spot: Spot, fib: Option<usize>) -> bool {
        let mut answers = self.answers.iter().enumerate();
        answers.all(|(at, it)| (it.query.holds(house, spot) == it.is_yes) != (fib == Some(at)))
    }

    pub fn is_valid(&self, house: &House, shoe: Spot, searched: &BTreeSet<Spot>) -> bool {
        let is_second_sound = self.second_shoe().is_none_or(|other| {
            other.room != shoe.room && !searched.contains(&other) && !searched.contains(&shoe)
        });
        self.treats <= MOST_TREATS
            && self.fib().is_none_or(|at| at < FIB_WITHIN)
            && self.fits(house, shoe, self.fib())
            && self.answers.iter().all(|it| self.knows(it.query))
            && self.answers.iter().array_combinations().all(|[a, b]| a.query != b.query)
            && self.twists.iter().map(TwistKind::from).map(|kind| kind as u8).all_unique()
            && is_second_sound
    }
}
