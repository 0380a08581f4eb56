//! What the dog can tell about the shoe's room. Each room's description tells the same things.

use strum::{AsRefStr, EnumString, VariantArray};

use super::house::Room::{self, *};
use crate::engine::Floor;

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
    pub fn is_in(self, room: Room) -> bool {
        match self {
            Self::Upstairs => room.is_upstairs(),
            Self::Water => room.floor() == Floor::Tile || room == Garden,
            Self::Daylight => !matches!(
                room,
                Garage
                    | PowderRoom
                    | Hallway
                    | MasterCloset
                    | YourCloset
                    | CommonBathroom
                    | LaundryRoom
                    | LinenCloset
            ),
            Self::Carpet => room.floor() == Floor::Carpet,
            Self::Tile => room.floor() == Floor::Tile,
            Self::Wood => room.floor() == Floor::Wood,
            Self::Stone => room.floor() == Floor::Stone,
            Self::Soap => {
                matches!(room, PowderRoom | MasterBathroom | CommonBathroom | LaundryRoom)
            }
            Self::Food => matches!(room, Kitchen | DiningRoom | CoveredTerrace),
            Self::Flowers => matches!(room, CoveredEntry | Garden | GuestSuite),
            Self::Cedar => matches!(room, MasterCloset | YourCloset | LinenCloset),
        }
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
    pub fn best(possible: &[Room], truth: Room) -> Option<Self> {
        let smaller_half = |feature: &Feature| {
            let with = possible.iter().filter(|room| feature.is_in(**room)).count();
            with.min(possible.len() - with)
        };
        let feature = Feature::VARIANTS.iter().copied().rev().max_by_key(smaller_half)?;
        (smaller_half(&feature) > 0).then(|| Self { feature, is_present: feature.is_in(truth) })
    }

    pub fn allows(self, room: Room) -> bool {
        self.feature.is_in(room) == self.is_present
    }
}
