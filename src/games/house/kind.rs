//! The kinds of room, and what can be true of one.

use crate::engine::Sound;
use crate::games::sounds;
use strum::{AsRefStr, EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(AsRefStr, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RoomKind {
    Garage,
    CoveredEntry,
    Foyer,
    PowderRoom,
    LivingRoom,
    DiningRoom,
    Kitchen,
    CoveredTerrace,
    Garden,
    Hallway,
    MasterBedroom,
    MasterCloset,
    MasterBathroom,
    YourBedroom,
    YourCloset,
    GuestSuite,
    CommonBathroom,
    LaundryRoom,
    LinenCloset,
    Bedroom,
    Nursery,
    Playroom,
    FamilyRoom,
    Study,
    Library,
    Pantry,
    Mudroom,
    Conservatory,
    Workshop,
    Attic,
    Cellar,
}

/// What can be true of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Trait {
    Upstairs,
    Daylight,
    Water,
    Carpet,
    Tile,
    Wood,
    Stone,
    Grass,
    /// Any of the five that follow.
    Smell,
    Soap,
    Food,
    Flowers,
    Cedar,
    Dust,
    Bedroom,
    Bathroom,
    Closet,
    Outdoors,
    Underground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Flooring {
    Wood,
    Tile,
    Carpet,
    Stone,
    Grass,
}

impl Flooring {
    pub fn steps(self) -> Sound {
        match self {
            Self::Wood => sounds::STEPS_ON_WOOD,
            Self::Tile => sounds::STEPS_ON_TILE,
            Self::Carpet => sounds::STEPS_ON_CARPET,
            Self::Stone => sounds::STEPS_ON_STONE,
            Self::Grass => sounds::STEPS_ON_GRASS,
        }
    }
}

/// How a hiding place hides. What is among things is inside them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Place {
    Inside,
    Under,
    Behind,
    OnTop,
}

impl Trait {
    pub fn is_floor(self) -> bool {
        self.as_ref().parse::<Flooring>().is_ok()
    }

    pub fn is_smell(self) -> bool {
        matches!(self, Self::Soap | Self::Food | Self::Flowers | Self::Cedar | Self::Dust)
    }
}
