//! What each kind of room brings with it, from `houses/kinds.tsv`. Its description tells the same.

use std::sync::LazyLock;

use itertools::Itertools;
use strum::{AsRefStr, EnumString, VariantArray};

use super::kind::{Flooring, Place, RoomKind, Trait};

pub const SPOTS_PER_ROOM: usize = 5;
const TABLE: &str = include_str!("../../../houses/kinds.tsv");

static CONTENTS: LazyLock<Vec<Contents>> = LazyLock::new(|| {
    let rows = RoomKind::VARIANTS.iter().zip_eq(TABLE.lines().skip(1));
    rows.map(|(kind, row)| read(*kind, row).expect("a test reads every kind")).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Hiding {
    Inside,
    /// Or under.
    Behind,
}

/// What a room can have to hide in or behind.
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

/// What he can blunder into. Most are in more than one kind of room, so that a sound can fit two.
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

struct Contents {
    floor: Flooring,
    traits: Vec<Trait>,
    covers: [Cover; 2],
    landmark: Landmark,
    spots: [(Place, &'static str); SPOTS_PER_ROOM],
}

fn read(kind: RoomKind, row: &'static str) -> Option<Contents> {
    let [id, floor, traits, inside, behind, landmark, spots] = row.split('\t').collect_array()?;
    let mut traits: Vec<Trait> =
        traits.split_whitespace().chain([floor]).map(str::parse).try_collect().ok()?;
    traits.extend(traits.iter().any(|own| own.is_smell()).then_some(Trait::Smell));
    let spots = spots.split(' ').filter_map(|spot| spot.split_once(':'));
    (id == kind.as_ref()).then_some(Contents {
        floor: floor.parse().ok()?,
        traits,
        covers: [inside.parse().ok()?, behind.parse().ok()?],
        landmark: landmark.parse().ok()?,
        spots: spots.filter_map(|(place, id)| Some((place.parse().ok()?, id))).collect_array()?,
    })
}

impl RoomKind {
    pub fn floor(self) -> Flooring {
        CONTENTS[self as usize].floor
    }

    /// The storey is the house's to tell.
    pub fn has(self, wanted: Trait) -> bool {
        CONTENTS[self as usize].traits.contains(&wanted)
    }

    pub fn cover(self, hiding: Hiding) -> Cover {
        CONTENTS[self as usize].covers[hiding as usize]
    }

    pub fn landmark(self) -> Landmark {
        CONTENTS[self as usize].landmark
    }

    /// Where a shoe can hide, in the order of the search. A seed picks by that order, and saves hold
    /// the ids.
    pub fn spots(self) -> [(Place, &'static str); SPOTS_PER_ROOM] {
        CONTENTS[self as usize].spots
    }
}
