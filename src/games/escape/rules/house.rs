//! Sarah's own house, as `classic` and `hunted` walk it.

use std::sync::LazyLock;

use strum::{AsRefStr, EnumString, VariantArray};

use crate::engine::Direction;
pub use crate::games::house::Item;
use crate::games::house::{self, Flooring, SARAH};

static EXITS: LazyLock<Vec<Vec<(Direction, Room)>>> = LazyLock::new(|| {
    let exits = |room| {
        let exit = move |way: &Direction| Some((*way, Room::of(SARAH.beyond(room, *way)?)));
        Direction::VARIANTS.iter().filter_map(exit).collect()
    };
    SARAH.rooms().map(exits).collect()
});

/// The rooms of `houses/sarah.toml`, in its order. The story calls on them by name.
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
#[allow(clippy::enum_variant_names, reason = "a dining room is called that")]
pub enum Room {
    FamilyRoom,
    MasterBedroom,
    Closet,
    Foyer,
    Kitchen,
    DiningRoom,
    Study,
    Basement,
}

impl Room {
    pub fn exits(self) -> &'static [(Direction, Room)] {
        &EXITS[self as usize]
    }

    fn of(room: house::Room) -> Self {
        Self::VARIANTS[room.0]
    }

    pub fn beyond(self, direction: Direction) -> Option<Room> {
        self.exits().iter().find(|(way, _)| *way == direction).map(|(_, room)| *room)
    }

    pub fn neighbours(self) -> impl Iterator<Item = Room> {
        self.exits().iter().map(|(_, room)| *room)
    }

    pub fn adjoins(self, other: Room) -> bool {
        self.neighbours().any(|room| room == other)
    }

    /// The first step toward another room. The house is a tree, so there is only one way.
    pub fn toward(self, goal: Room) -> Option<(Direction, Room)> {
        self.exits().iter().copied().find(|(_, next)| next.leads_to(goal, self))
    }

    /// Every step to another room.
    pub fn route(self, goal: Room) -> impl Iterator<Item = (Direction, Room)> {
        std::iter::successors(self.toward(goal), move |(_, room)| room.toward(goal))
    }

    fn leads_to(self, goal: Room, behind: Room) -> bool {
        self == goal || self.neighbours().any(|next| next != behind && next.leads_to(goal, self))
    }

    pub fn above_ground() -> impl Iterator<Item = Room> {
        Self::VARIANTS.iter().copied().filter(|room| *room != Self::Basement)
    }

    pub fn floor(self) -> Flooring {
        SARAH[house::Room(self as usize)].kind.floor()
    }

    /// Where an item lies in `classic`.
    pub fn home_of(item: Item) -> Option<Self> {
        SARAH.rooms().find(|room| SARAH[*room].items.contains(&item)).map(Self::of)
    }
}

/// What the descriptions mention. Each room has something to hide by, and something noisy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Scenery {
    Sofa,
    Television,
    Bed,
    Clock,
    Clothes,
    MusicBox,
    Curtain,
    Bells,
    Counter,
    Timer,
    Table,
    Radio,
    Desk,
    Printer,
    Furnace,
    Dryer,
    Door,
    Snow,
    Sarah,
    Ring,
    Chair,
    Blanket,
}

impl Scenery {
    /// `None` for what can be seen from anywhere.
    pub fn room(self) -> Option<Room> {
        match self {
            Self::Sofa | Self::Television => Some(Room::FamilyRoom),
            Self::Bed | Self::Clock => Some(Room::MasterBedroom),
            Self::Clothes | Self::MusicBox => Some(Room::Closet),
            Self::Curtain | Self::Bells => Some(Room::Foyer),
            Self::Counter | Self::Timer | Self::Ring => Some(Room::Kitchen),
            Self::Table | Self::Radio | Self::Chair => Some(Room::DiningRoom),
            Self::Desk | Self::Printer => Some(Room::Study),
            Self::Furnace | Self::Dryer | Self::Blanket => Some(Room::Basement),
            Self::Door | Self::Snow | Self::Sarah => None,
        }
    }
}
