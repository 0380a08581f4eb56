//! What a house is made of.

use strum::{AsRefStr, EnumString, VariantArray};

use super::kind::RoomKind;
use crate::engine::Direction;

pub const FEWEST_ROOMS: usize = 2;
pub const MOST_ROOMS: usize = 60;
/// In characters, for a name or a key.
pub const LONGEST_NAME: usize = 40;
/// Above the ground, or below it.
pub const MOST_STOREYS: i32 = 60;

/// A room, by its place in the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Room(pub usize);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub name: Option<String>,
    pub character: Option<Character>,
    pub rooms: Vec<RoomPlan>,
    pub doors: Vec<Door>,
    pub start: Option<Room>,
    pub way_out: Option<Room>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomPlan {
    /// Its key in the file, and its noun in commands.
    pub id: String,
    pub kind: RoomKind,
    /// The player's own word for it, which is the same in every language.
    pub name: Option<String>,
    /// What the player called it while building, such as "loo". A file does not keep it.
    pub word: Option<String>,
    pub storey: i32,
    pub has_bin: bool,
    pub toy: Option<Toy>,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub from: Room,
    pub to: Room,
    pub direction: Option<Direction>,
}

/// What a made house is remembered by. The feature is its last door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    pub name: HouseName,
    pub feature: Feature,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum HouseName {
    Rookery,
    Gables,
    Vicarage,
    Mill,
    Larches,
    Folly,
    Bakery,
    Thimble,
    Halt,
    Lookout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Feature {
    BackStairs,
    SpiralStair,
    SecretStair,
    ShipsLadder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "the variants are the toys' ids")]
pub enum Toy {
    ChewToy,
    Rope,
    Ball,
}

/// What Sarah needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, AsRefStr, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    Charger,
    Phone,
    Coat,
    Shoes,
    Knife,
    Umbrella,
    Lantern,
    Matches,
    Rope,
    Radio,
    Batteries,
    Gloves,
    Blanket,
    Cocoa,
    Teddy,
    Scarf,
    Milo,
    Sledge,
    Flare,
    Whistle,
}

/// The six that every house has. The others belong to one story.
impl VariantArray for Item {
    const VARIANTS: &[Self] =
        &[Self::Charger, Self::Phone, Self::Coat, Self::Shoes, Self::Knife, Self::Umbrella];
}

impl Item {
    pub fn is_usual(self) -> bool {
        Self::VARIANTS.contains(&self)
    }
}

impl RoomPlan {
    pub fn new(id: impl Into<String>, kind: RoomKind, storey: i32) -> Self {
        let (id, items) = (id.into(), Vec::new());
        Self { id, kind, name: None, word: None, storey, has_bin: false, toy: None, items }
    }
}

impl Door {
    /// Where it leads from a room, and in which direction, if it is one of that room's doors.
    pub fn seen_from(self, room: Room) -> Option<(Room, Option<Direction>)> {
        match room {
            _ if room == self.from => Some((self.to, self.direction)),
            _ if room == self.to => Some((self.from, self.direction.map(opposite))),
            _ => None,
        }
    }
}

impl Plan {
    pub fn doors_of(&self, room: Room) -> impl Iterator<Item = (Room, Option<Direction>)> {
        self.doors.iter().filter_map(move |door| door.seen_from(room))
    }

    pub fn joins(&self, one: Room, other: Room) -> bool {
        self.doors_of(one).any(|(beyond, _)| beyond == other)
    }

    /// Whether a new door could go that way, at both of its ends.
    pub fn has_wall(&self, from: Room, to: Room, direction: Direction) -> bool {
        let is_free = |room, way| self.doors_of(room).all(|(_, taken)| taken != Some(way));
        is_free(from, direction) && is_free(to, opposite(direction))
    }
}

fn opposite(direction: Direction) -> Direction {
    let is_opposite = |other: &Direction| other.offset() == direction.times(-1);
    Direction::VARIANTS.iter().copied().find(is_opposite).unwrap_or(direction)
}

/// A name on one line, if it can be said and typed.
pub fn tidy_name(typed: &str) -> Option<String> {
    let is_unseen = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name = typed.replace(is_unseen, " ").split_whitespace().collect::<Vec<_>>().join(" ");
    (name.contains(char::is_alphabetic) && name.chars().count() <= LONGEST_NAME).then_some(name)
}
