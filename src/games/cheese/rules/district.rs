//! The campaign's five districts: who lives in each, what stands there, and its own rule.

use strum::{AsRefStr, EnumString, VariantArray};

use super::mode::Recipe;
use super::{King, Name, Square};
use crate::engine::Direction;

const RESIDENTS: usize = 5;
const LANDMARKS: usize = 3;

/// In the order that they are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum District {
    Market,
    Wharf,
    Drains,
    Park,
    Palace,
}

/// Three to a district, in the districts' order. Anyone may stand on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Landmark {
    Fountain,
    Carousel,
    Belfry,
    Lighthouse,
    Crane,
    Anchor,
    Pump,
    Gargoyle,
    Laundry,
    Bandstand,
    Statue,
    Pond,
    Throne,
    Drawbridge,
    Obelisk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub landmark: Landmark,
    pub at: Square,
}

/// A district's own rule, with what that rule has to remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// Stalls stand in rows, with lanes one square wide.
    Lanes,
    /// It blows from this side, and takes the smell with it.
    Wind(Direction),
    /// A rat is about to climb out by the landmark whose drain rattles.
    Drains(Option<Landmark>),
    /// Rats see nothing, and make for the last noise.
    Night(Option<Square>),
    Court(King),
}

impl Twist {
    pub fn district(self) -> District {
        match self {
            Self::Lanes => District::Market,
            Self::Wind(_) => District::Wharf,
            Self::Drains(_) => District::Drains,
            Self::Night(_) => District::Park,
            Self::Court(_) => District::Palace,
        }
    }
}

impl District {
    /// How many come before it.
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self.index() + 1).copied()
    }

    pub fn landmarks(self) -> &'static [Landmark] {
        Landmark::VARIANTS.chunks(LANDMARKS).nth(self.index()).unwrap_or_default()
    }

    /// No name is heard in two districts.
    pub fn residents(self) -> &'static [Name] {
        Name::VARIANTS.chunks(RESIDENTS).nth(self.index()).unwrap_or_default()
    }

    /// Residents who are left over lurk in the drains, or wait for the King's call.
    pub(super) fn recipe(self) -> Recipe {
        let (first_cheese, later_cheese, smart_rats, dim_rats) = match self {
            Self::Market => (2, 0, 1, 2),
            Self::Wharf => (3, 0, 2, 3),
            Self::Drains => (3, 0, 0, 2),
            Self::Park => (2, 1, 2, 2),
            Self::Palace => (2, 0, 1, 1),
        };
        Recipe { first_cheese, later_cheese, smart_rats, dim_rats }
    }
}
