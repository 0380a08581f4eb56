//! The kinds of room, and what each brings with it. Its description tells the same things.

use strum::{AsRefStr, EnumString, IntoStaticStr, VariantArray};

use crate::engine::Floor;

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
    pub fn floor(self) -> Option<Floor> {
        Floor::VARIANTS.iter().copied().find(|floor| floor.as_ref() == self.as_ref())
    }

    pub fn is_smell(self) -> bool {
        matches!(self, Self::Soap | Self::Food | Self::Flowers | Self::Cedar | Self::Dust)
    }
}

impl RoomKind {
    pub fn floor(self) -> Floor {
        self.facts().0
    }

    /// The storey is the house's to tell.
    pub fn has(self, wanted: Trait) -> bool {
        let (floor, traits) = self.facts();
        traits.contains(&wanted)
            || wanted.floor() == Some(floor)
            || wanted == Trait::Smell && traits.iter().any(|own| own.is_smell())
    }

    fn facts(self) -> (Floor, &'static [Trait]) {
        use Trait::*;
        match self {
            Self::Garage => (Floor::Stone, &[]),
            Self::CoveredEntry => (Floor::Stone, &[Daylight, Flowers, Outdoors]),
            Self::Foyer => (Floor::Wood, &[Daylight]),
            Self::PowderRoom => (Floor::Tile, &[Water, Soap, Bathroom]),
            Self::LivingRoom => (Floor::Wood, &[Daylight]),
            Self::DiningRoom => (Floor::Wood, &[Daylight, Food]),
            Self::Kitchen => (Floor::Tile, &[Water, Daylight, Food]),
            Self::CoveredTerrace => (Floor::Stone, &[Daylight, Food, Outdoors]),
            Self::Garden => (Floor::Grass, &[Water, Daylight, Flowers, Outdoors]),
            Self::Hallway => (Floor::Wood, &[]),
            Self::MasterBedroom => (Floor::Carpet, &[Daylight, Bedroom]),
            Self::MasterCloset => (Floor::Carpet, &[Cedar, Closet]),
            Self::MasterBathroom => (Floor::Tile, &[Water, Daylight, Soap, Bathroom]),
            Self::YourBedroom => (Floor::Carpet, &[Daylight, Bedroom]),
            Self::YourCloset => (Floor::Carpet, &[Cedar, Closet]),
            Self::GuestSuite => (Floor::Carpet, &[Daylight, Flowers, Bedroom]),
            Self::CommonBathroom => (Floor::Tile, &[Water, Soap, Bathroom]),
            Self::LaundryRoom => (Floor::Tile, &[Water, Soap]),
            Self::LinenCloset => (Floor::Wood, &[Cedar, Closet]),
            Self::Bedroom => (Floor::Carpet, &[Daylight, Bedroom]),
            Self::Nursery => (Floor::Carpet, &[Daylight, Soap, Bedroom]),
            Self::Playroom => (Floor::Wood, &[Daylight]),
            Self::FamilyRoom => (Floor::Carpet, &[Daylight, Food]),
            Self::Study => (Floor::Wood, &[Daylight]),
            Self::Library => (Floor::Carpet, &[Dust]),
            Self::Pantry => (Floor::Stone, &[Food, Closet]),
            Self::Mudroom => (Floor::Tile, &[Daylight]),
            Self::Conservatory => (Floor::Tile, &[Water, Daylight, Flowers]),
            Self::Workshop => (Floor::Wood, &[Daylight, Cedar]),
            Self::Attic => (Floor::Wood, &[Dust]),
            Self::Cellar => (Floor::Stone, &[Water, Dust]),
        }
    }
}
