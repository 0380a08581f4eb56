//! The verbs and nouns that a home is told in. Their words are in `words/building.ftl`.

use strum::{AsRefStr, EnumString, IntoStaticStr, VariantArray};

use super::super::kind::RoomKind::{self, *};
use super::super::names::{ROOM, WORDS};
use crate::engine::{Grammar, Kind, Noun, Object, Verb};

pub const DONE: &str = "done-building";
/// Takes a kind of room, and adds one without ending the question.
pub const ADD: &str = "add-room";
/// Words that say something of a room, and are no part of its name.
pub const SMALL: Kind = Kind("small");
/// Words of a name that tell what the room is for.
const PURPOSE: Kind = Kind("purpose");

/// The kinds that stand in for rooms which the games lack, as a terrace does for a balcony.
const STAND_INS: [RoomKind; 9] = [
    CoveredTerrace,
    Hallway,
    MasterBathroom,
    LinenCloset,
    Bedroom,
    Playroom,
    Pantry,
    Workshop,
    LaundryRoom,
];
const PURPOSES: [RoomKind; 8] =
    [Bedroom, Study, Pantry, Playroom, Workshop, LivingRoom, LaundryRoom, DiningRoom];

/// A word that tells what to do with the rooms around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Marker {
    NoMoreDoors,
    DeadEnd,
    DoneBuilding,
    SoFar,
    RoomKinds,
    NotARoom,
    Agreed,
    Denied,
    Meant,
    InsteadOf,
    Forgot,
    AddRoom,
    RemoveRoom,
    /// "Does not lead to".
    NoDoor,
    RenameRoom,
    SwapRoom,
    MoveRoom,
    Retitle,
    Called,
    BackAt,
    WithRoom,
    /// After a room that has just been listed: "which leads to".
    Onward,
    LeadsTo,
    OffRoom,
    /// As the last, but what is in a room may be furniture.
    InRoom,
    NextTo,
    Between,
    ThereIs,
    RoomIs,
    /// Opens a description, which builds nothing.
    Described,
    /// Before the name of a finished house.
    Visit,
    Reopen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Small {
    Upward,
    Downward,
    Upstairs,
    Downstairs,
    Staircase,
    Doorway,
    Definite,
    Indefinite,
    Another,
    OneOfThem,
    Several,
    /// Where in a room a door is, and other talk that a plan has no place for.
    Idle,
}

pub fn building_grammar() -> Grammar {
    let verbs = Marker::VARIANTS.iter().map(|marker| Verb::free(marker.into(), Object::None));
    let mut grammar = Grammar::new(&Vec::from_iter(verbs))
        .nouns(SMALL, Small::VARIANTS)
        .nouns(ROOM, STAND_INS.map(|kind| format!("like-{}", kind.as_ref())))
        .nouns(PURPOSE, PURPOSES.map(|kind| format!("for-{}", kind.as_ref())))
        .nouns(PURPOSE, [ROOM.0]);
    let noun = |kind: &RoomKind| Noun { name: Some(kind.name()), ..Noun::new(kind.as_ref(), ROOM) };
    grammar.nouns.extend(RoomKind::VARIANTS.iter().map(noun));
    Grammar { topics: vec!["building", WORDS], ..grammar }
}

/// The kind that stands in for the room which this noun names.
pub fn kind_like(noun: &str) -> Option<RoomKind> {
    noun.strip_prefix("like-")?.parse().ok()
}

pub fn kind_used_for(noun: &str) -> Option<RoomKind> {
    noun.strip_prefix("for-")?.parse().ok()
}
