//! Sarah's own house, as `classic` and `hunted` walk it.

use std::sync::LazyLock;

use strum::{AsRefStr, EnumString, VariantArray};

use crate::engine::Direction;
pub use crate::games::house::Item;
use crate::games::house::{self, Flooring, SARAH};

/// The scenery that belongs to no room.
pub const SEEN_ANYWHERE: [&str; 3] = ["door", "snow", "sarah"];

static EXITS: LazyLock<Vec<Vec<(Direction, Room)>>> = LazyLock::new(|| {
    let exits = |room| {
        let exit = move |way: &Direction| Some((*way, Room::of(SARAH.beyond(room, *way)?)));
        Direction::VARIANTS.iter().filter_map(exit).collect()
    };
    SARAH.rooms().map(exits).collect()
});

/// The rooms of `houses/sarah.toml`, in its order. The story calls on them by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(AsRefStr, EnumString, VariantArray)]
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

    pub fn in_plan(self) -> house::Room {
        house::Room(self as usize)
    }

    pub fn distance(self, goal: Room) -> usize {
        SARAH.distance(self.in_plan(), goal.in_plan())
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
        let next = Self::of(SARAH.toward(self.in_plan(), goal.in_plan())?);
        self.exits().iter().copied().find(|(_, room)| *room == next)
    }

    /// Every step to another room.
    pub fn route(self, goal: Room) -> impl Iterator<Item = (Direction, Room)> {
        std::iter::successors(self.toward(goal), move |(_, room)| room.toward(goal))
    }

    pub fn above_ground() -> impl Iterator<Item = Room> {
        Self::VARIANTS.iter().copied().filter(|room| *room != Self::Basement)
    }

    pub fn floor(self) -> Flooring {
        SARAH[self.in_plan()].kind.floor()
    }

    /// Where an item lies in `classic`.
    pub fn home_of(item: Item) -> Option<Self> {
        SARAH.rooms().find(|room| SARAH[*room].items.contains(&item)).map(Self::of)
    }

    /// What its description mentions. Each room has something to hide by, and something noisy.
    pub fn scenery(self) -> &'static [&'static str] {
        match self {
            Self::FamilyRoom => &["sofa", "television"],
            Self::MasterBedroom => &["bed", "clock"],
            Self::Closet => &["clothes", "music-box"],
            Self::Foyer => &["curtain", "bells"],
            Self::Kitchen => &["counter", "timer", "ring"],
            Self::DiningRoom => &["table", "radio", "chair"],
            Self::Study => &["desk", "printer"],
            Self::Basement => &["furnace", "dryer", "blanket"],
        }
    }

    pub fn with_scenery(id: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|room| room.scenery().contains(&id))
    }
}
