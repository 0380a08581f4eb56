//! What makes the dog a harder witness, and how a case is dealt.

use std::collections::BTreeSet;

use strum::{AsRefStr, EnumDiscriminants, EnumString, VariantArray};

use super::spot::Spot;
use crate::engine::Dice;
use crate::games::house::{House, Place, Room};

/// The fib is one of the first so many answers.
pub const FIB_WITHIN: usize = 3;
/// A seed chooses among the first so many kinds.
const ROLLED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(TwistKind), derive(AsRefStr, EnumString, VariantArray))]
#[strum_discriminants(strum(serialize_all = "kebab-case"))]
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
    /// One bark is free, and two cost two treats.
    Proud,
}

/// What is settled before a case begins. The seed decides the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    pub origin: Origin,
    pub twists: Option<Vec<TwistKind>>,
    pub treats: Option<u32>,
    /// The shoe's place among all of the house's.
    pub place: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Seed,
    Level(u32),
    /// With the digits of the challenge.
    Friend(String),
}

impl TwistKind {
    /// What stands for having none.
    pub const HONEST: &str = "honest";

    pub fn roll(dice: &mut Dice) -> Self {
        Self::VARIANTS[dice.below(ROLLED)]
    }

    pub fn treats(self) -> u32 {
        match self {
            Self::Greedy | Self::Fib => 6,
            Self::Nap | Self::Fidget => 5,
            _ => 4,
        }
    }

    pub fn deal(self, house: &House, start: Room, shoe: Spot, dice: &mut Dice) -> Twist {
        let is_alike = |other: &Spot| {
            let same_way = |place: &Place| shoe.hides(house, *place) == other.hides(house, *place);
            other.room != shoe.room && Place::VARIANTS.iter().all(same_way)
        };
        match self {
            Self::Cold => Twist::Cold,
            Self::Booties => Twist::Booties,
            Self::Dizzy => Twist::Dizzy,
            Self::Greedy => Twist::Greedy,
            Self::Nap => Twist::Nap(dice.pick(house.exits(start)).unwrap_or(start)),
            Self::Fidget => Twist::Fidget(BTreeSet::new()),
            Self::Fib => Twist::Fib(dice.below(FIB_WITHIN)),
            Self::TwoShoes => {
                let second = dice.pick(&Vec::from_iter(Spot::all(house).filter(is_alike)));
                second.map_or(Twist::Cold, |it| Twist::TwoShoes(Some(it)))
            }
            Self::Proud => Twist::Proud,
        }
    }
}
