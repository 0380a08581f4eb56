//! What the dog can tell about the shoe's room. Each room's description tells the same things.

use strum::{AsRefStr, EnumString, VariantArray};

use crate::games::house::{House, Room, Trait};

/// Where two would halve the rooms equally well, the earlier is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Feature {
    Upstairs,
    Water,
    Daylight,
    Carpet,
    Tile,
    Wood,
    Stone,
    Soap,
    Food,
    Flowers,
    Cedar,
}

impl Feature {
    pub fn is_in(self, house: &House, room: Room) -> bool {
        let told = match self {
            Self::Upstairs => Trait::Upstairs,
            Self::Water => Trait::Water,
            Self::Daylight => Trait::Daylight,
            Self::Carpet => Trait::Carpet,
            Self::Tile => Trait::Tile,
            Self::Wood => Trait::Wood,
            Self::Stone => Trait::Stone,
            Self::Soap => Trait::Soap,
            Self::Food => Trait::Food,
            Self::Flowers => Trait::Flowers,
            Self::Cedar => Trait::Cedar,
        };
        house.has(room, told)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub feature: Feature,
    pub is_present: bool,
}

impl Clue {
    /// The true clue that best halves the possible rooms, if any splits them at all. Which feature
    /// is chosen does not depend on where the shoe is, so the choice gives nothing away.
    pub fn best(house: &House, possible: &[Room], truth: Room) -> Option<Self> {
        let smaller_half = |feature: &Feature| {
            let with = possible.iter().filter(|room| feature.is_in(house, **room)).count();
            with.min(possible.len() - with)
        };
        let feature = Feature::VARIANTS.iter().copied().rev().max_by_key(smaller_half)?;
        (smaller_half(&feature) > 0)
            .then(|| Self { feature, is_present: feature.is_in(house, truth) })
    }

    pub fn allows(self, house: &House, room: Room) -> bool {
        self.feature.is_in(house, room) == self.is_present
    }
}
