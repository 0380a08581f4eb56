//! What the player can try, and what can come of it.

use super::{Answer, Clue, Dog, Query, Room, Spot, Toy, TwistKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// To a room, or why there is no such way.
    Go(Result<Room, Refusal>),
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
    Hearts(u32),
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
    /// By the dog's answers, every place that is left here.
    RuledOut,
    SpotSearched(Spot),
    Elsewhere(Room),
    DogAway,
    NoSuchToy(Option<Toy>),
    HandsFull,
    NotCarrying(Toy),
    HandsEmpty,
    NoBin,
    /// The twist has put the question beyond her, for good or in this room.
    Silent(TwistKind),
    NoTreats,
    /// What is asked is true of every hiding place in the house, or else of none.
    Foregone(bool),
}
