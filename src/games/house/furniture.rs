//! What a room can have to hide in, to hide behind, and to blunder into.

use strum::{AsRefStr, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Hiding {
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

impl Hiding {
    pub fn other(self) -> Self {
        if self == Self::Inside { Self::Behind } else { Self::Inside }
    }
}
