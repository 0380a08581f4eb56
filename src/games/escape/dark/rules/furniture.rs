//! What each kind of room has to hide in, to hide behind, and to blunder into.

use strum::{AsRefStr, EnumString, VariantArray};

use crate::games::house::RoomKind::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sort {
    Inside,
    /// Or under.
    Behind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cover {
    Wardrobe,
    Cupboard,
    Chest,
    Shower,
    Car,
    Sofa,
    Bed,
    Table,
    Curtain,
    Shelves,
    Hedge,
}

/// Most are in more than one kind of room, so that a sound can fit two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Landmark {
    Piano,
    Clock,
    China,
    Pipes,
    Hangers,
    Lampshade,
    Books,
    Toys,
    Tools,
    Plants,
    Bottles,
}

impl Sort {
    pub fn other(self) -> Self {
        if self == Self::Inside { Self::Behind } else { Self::Inside }
    }
}

impl Cover {
    pub fn of(kind: RoomKind, sort: Sort) -> Self {
        let (inside, behind) = match kind {
            MasterBedroom | YourBedroom | GuestSuite | Bedroom => (Self::Wardrobe, Self::Bed),
            MasterCloset | YourCloset | Mudroom => (Self::Wardrobe, Self::Shelves),
            Foyer | Nursery => (Self::Wardrobe, Self::Curtain),
            Kitchen | DiningRoom | Study | Workshop | LaundryRoom => (Self::Cupboard, Self::Table),
            Hallway | PowderRoom => (Self::Cupboard, Self::Curtain),
            Library | Pantry | LinenCloset => (Self::Cupboard, Self::Shelves),
            LivingRoom | FamilyRoom | Playroom | Conservatory => (Self::Chest, Self::Sofa),
            Attic | Cellar => (Self::Chest, Self::Shelves),
            CoveredEntry | CoveredTerrace | Garden => (Self::Chest, Self::Hedge),
            MasterBathroom | CommonBathroom => (Self::Shower, Self::Curtain),
            Garage => (Self::Car, Self::Shelves),
        };
        if sort == Sort::Inside { inside } else { behind }
    }
}

impl Landmark {
    pub fn of(kind: RoomKind) -> Self {
        match kind {
            LivingRoom => Self::Piano,
            Foyer | Hallway => Self::Clock,
            Kitchen | DiningRoom => Self::China,
            PowderRoom | MasterBathroom | CommonBathroom | LaundryRoom => Self::Pipes,
            MasterCloset | YourCloset | LinenCloset | Mudroom => Self::Hangers,
            MasterBedroom | YourBedroom | GuestSuite | Bedroom | FamilyRoom => Self::Lampshade,
            Study | Library | Attic => Self::Books,
            Nursery | Playroom => Self::Toys,
            Garage | Workshop => Self::Tools,
            CoveredEntry | CoveredTerrace | Garden | Conservatory => Self::Plants,
            Pantry | Cellar => Self::Bottles,
        }
    }
}
