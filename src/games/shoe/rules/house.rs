//! The rooms, their doors, and where in each a shoe can hide.

use pathfinding::directed::bfs::bfs;
use strum::{AsRefStr, EnumString, VariantArray};

use crate::engine::Floor;
use Room::*;

pub const SPOTS_PER_ROOM: usize = 5;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    AsRefStr,
    EnumString,
    VariantArray
)]
#[strum(serialize_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "the variants are the rooms' ids")]
pub enum Room {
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
}

impl Room {
    /// The order gives each exit its number, so it must never change.
    pub fn exits(self) -> &'static [Room] {
        match self {
            Garage => &[Foyer],
            CoveredEntry => &[Foyer, Garden],
            Foyer => &[Garage, CoveredEntry, LivingRoom, Hallway],
            PowderRoom => &[LivingRoom],
            LivingRoom => &[Foyer, PowderRoom, DiningRoom, Kitchen, CoveredTerrace],
            DiningRoom => &[LivingRoom, Kitchen, CoveredTerrace],
            Kitchen => &[LivingRoom, DiningRoom],
            CoveredTerrace => &[LivingRoom, DiningRoom, Garden],
            Garden => &[CoveredEntry, CoveredTerrace],
            Hallway => &[
                Foyer,
                MasterBedroom,
                YourBedroom,
                GuestSuite,
                CommonBathroom,
                LaundryRoom,
                LinenCloset,
            ],
            MasterBedroom => &[Hallway, MasterCloset, MasterBathroom],
            MasterCloset => &[MasterBedroom, MasterBathroom],
            MasterBathroom => &[MasterBedroom, MasterCloset],
            YourBedroom => &[Hallway, YourCloset],
            YourCloset => &[YourBedroom],
            GuestSuite | CommonBathroom | LaundryRoom | LinenCloset => &[Hallway],
        }
    }

    /// In the order that they are searched.
    fn spot_ids(self) -> [&'static str; SPOTS_PER_ROOM] {
        match self {
            Garage => ["car", "workbench", "paint-cans", "bicycle", "lawnmower"],
            CoveredEntry => ["doormat", "flowerpot", "parcels", "swing", "mailbox"],
            Foyer => ["shoe-rack", "umbrella-stand", "coats", "clock", "bench"],
            PowderRoom => ["basin", "toilet", "magazines", "fern", "paper-rolls"],
            LivingRoom => ["sofa", "armchair", "piano", "television", "fireplace"],
            DiningRoom => ["table", "sideboard", "chairs", "fruit-bowl", "drinks-cart"],
            Kitchen => ["fridge", "oven", "dishwasher", "pantry", "dog-bowl"],
            CoveredTerrace => ["barbecue", "hammock", "deckchair", "cooler", "planter"],
            Garden => ["roses", "doghouse", "wheelbarrow", "fountain", "hole"],
            Hallway => ["runner", "bookcase", "radiator", "vacuum", "portrait"],
            MasterBedroom => ["big-bed", "pillows", "dresser", "nightstand", "curtains"],
            MasterCloset => ["suits", "hatbox", "suitcase", "boots", "top-shelf"],
            MasterBathroom => ["bathtub", "vanity", "bathrobe", "scales", "hamper"],
            YourBedroom => ["your-bed", "desk", "beanbag", "backpack", "guitar"],
            YourCloset => ["sweaters", "socks", "costumes", "board-games", "skates"],
            GuestSuite => ["guest-bed", "wardrobe", "rocking-chair", "exercise-bike", "trunk"],
            CommonBathroom => ["shower", "bath-mat", "cabinet", "ducks", "step-stool"],
            LaundryRoom => ["washer", "dryer", "basket", "ironing-board", "bucket"],
            LinenCloset => ["towels", "sheets", "blankets", "quilt", "sewing-box"],
        }
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        self.spot_ids().into_iter().map(move |id| Spot { room: self, id })
    }

    pub fn has_bin(self) -> bool {
        matches!(self, Garage | CoveredTerrace | YourBedroom)
    }

    pub fn is_upstairs(self) -> bool {
        self >= Hallway
    }

    pub fn floor(self) -> Floor {
        match self {
            Garden => Floor::Grass,
            Garage | CoveredEntry | CoveredTerrace => Floor::Stone,
            Foyer | LivingRoom | DiningRoom | Hallway | LinenCloset => Floor::Wood,
            PowderRoom | Kitchen | MasterBathroom | CommonBathroom | LaundryRoom => Floor::Tile,
            MasterBedroom | MasterCloset | YourBedroom | YourCloset | GuestSuite => Floor::Carpet,
        }
    }

    /// The shortest way to the nearest such room, both ends included.
    pub fn way_to(self, is_goal: impl Fn(Room) -> bool) -> Option<Vec<Room>> {
        bfs(&self, |room| room.exits().iter().copied(), |room| is_goal(*room))
    }

    pub fn nearest(self, is_goal: impl Fn(Room) -> bool) -> Option<Room> {
        self.way_to(is_goal)?.pop()
    }
}

/// A hiding place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub room: Room,
    pub id: &'static str,
}

impl Spot {
    pub fn all() -> impl Iterator<Item = Self> {
        Room::VARIANTS.iter().flat_map(|room| room.spots())
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|spot| spot.id == id)
    }
}
