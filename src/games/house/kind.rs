//! The kinds of room, and what each brings with it. Its description tells the same things.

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
    pub fn floor(self) -> Option<Flooring> {
        Flooring::VARIANTS.iter().copied().find(|floor| floor.as_ref() == self.as_ref())
    }

    pub fn is_smell(self) -> bool {
        matches!(self, Self::Soap | Self::Food | Self::Flowers | Self::Cedar | Self::Dust)
    }
}

impl RoomKind {
    pub fn floor(self) -> Flooring {
        self.facts().0
    }

    /// The storey is the house's to tell.
    pub fn has(self, wanted: Trait) -> bool {
        let (floor, traits) = self.facts();
        traits.contains(&wanted)
            || wanted.floor() == Some(floor)
            || wanted == Trait::Smell && traits.iter().any(|own| own.is_smell())
    }

    fn facts(self) -> (Flooring, &'static [Trait]) {
        use Trait::*;
        match self {
            Self::Garage => (Flooring::Stone, &[]),
            Self::CoveredEntry => (Flooring::Stone, &[Daylight, Flowers, Outdoors]),
            Self::Foyer => (Flooring::Wood, &[Daylight]),
            Self::PowderRoom => (Flooring::Tile, &[Water, Soap, Bathroom]),
            Self::LivingRoom => (Flooring::Wood, &[Daylight]),
            Self::DiningRoom => (Flooring::Wood, &[Daylight, Food]),
            Self::Kitchen => (Flooring::Tile, &[Water, Daylight, Food]),
            Self::CoveredTerrace => (Flooring::Stone, &[Daylight, Food, Outdoors]),
            Self::Garden => (Flooring::Grass, &[Water, Daylight, Flowers, Outdoors]),
            Self::Hallway => (Flooring::Wood, &[]),
            Self::MasterBedroom => (Flooring::Carpet, &[Daylight, Bedroom]),
            Self::MasterCloset => (Flooring::Carpet, &[Cedar, Closet]),
            Self::MasterBathroom => (Flooring::Tile, &[Water, Daylight, Soap, Bathroom]),
            Self::YourBedroom => (Flooring::Carpet, &[Daylight, Bedroom]),
            Self::YourCloset => (Flooring::Carpet, &[Cedar, Closet]),
            Self::GuestSuite => (Flooring::Carpet, &[Daylight, Flowers, Bedroom]),
            Self::CommonBathroom => (Flooring::Tile, &[Water, Soap, Bathroom]),
            Self::LaundryRoom => (Flooring::Tile, &[Water, Soap]),
            Self::LinenCloset => (Flooring::Wood, &[Cedar, Closet]),
            Self::Bedroom => (Flooring::Carpet, &[Daylight, Bedroom]),
            Self::Nursery => (Flooring::Carpet, &[Daylight, Soap, Bedroom]),
            Self::Playroom => (Flooring::Wood, &[Daylight]),
            Self::FamilyRoom => (Flooring::Carpet, &[Daylight, Food]),
            Self::Study => (Flooring::Wood, &[Daylight]),
            Self::Library => (Flooring::Carpet, &[Dust]),
            Self::Pantry => (Flooring::Stone, &[Food, Closet]),
            Self::Mudroom => (Flooring::Tile, &[Daylight]),
            Self::Conservatory => (Flooring::Tile, &[Water, Daylight, Flowers]),
            Self::Workshop => (Flooring::Wood, &[Daylight, Cedar]),
            Self::Attic => (Flooring::Wood, &[Dust]),
            Self::Cellar => (Flooring::Stone, &[Water, Dust]),
        }
    }
}
