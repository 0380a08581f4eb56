//! What the player can try, and what can come of it.

use super::{Answer, Clue, Dog, Query, Room, Spot, Toy};
use crate::engine::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Way),
    Search(Where),
    /// With the name that the player used, if any.
    Pet(Option<Dog>),
    Take(Option<Toy>),
    Bin(Toy),
    BinAll,
    /// `hoping` is the answer that one bark would give: false for "is it not upstairs?"
    Ask {
        query: Query,
        hoping: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    To(Room),
    Up,
    Down,
    Back,
    Compass(Direction),
    /// A word that names no way in this house.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Where {
    Next,
    At(Spot),
    In(Room),
    Everywhere,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Stumbled(Toy),
    /// The whole way, from the room that was left.
    Walked {
        way: Vec<Room>,
        is_first_visit: bool,
    },
    Missed(Spot),
    Found(Spot),
    /// One of two shoes, and whether it is the one that the answers were about.
    FoundOne(Spot, bool),
    Petted {
        called: Option<Dog>,
    },
    Took(Toy),
    Binned(Toy),
    Heart,
    Clue(Clue),
    Barked {
        answer: Answer,
        is_once: bool,
    },
    Treats(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadyHere,
    AlreadyOnStorey,
    NoStairs,
    NoWayBack,
    NoCompass,
    AlreadyFound,
    RoomSearched,
    SpotSearched(Spot),
    Elsewhere(Room),
    DogAway,
    NoSuchToy(Option<Toy>),
    HandsFull,
    NotCarrying(Toy),
    HandsEmpty,
    NoBin,
    Silent(Silence),
}

/// Why the dog will not answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    /// The twist has put it beyond her, for good or in this room.
    Twist,
    NoTreats,
    /// It is true of every hiding place in the house, or else of none.
    Foregone(bool),
}
