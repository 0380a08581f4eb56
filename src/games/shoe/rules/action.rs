//! What the player can try, and what can come of it.

use super::{Clue, Dog, Room, Spot, Toy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Way),
    Search(Where),
    /// With the name that the player used, if any.
    Pet(Option<Dog>),
    Take(Option<Toy>),
    Bin(Toy),
    BinAll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    To(Room),
    Up,
    Down,
    Back,
    Compass,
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
    Petted {
        called: Option<Dog>,
    },
    Took(Toy),
    Binned(Toy),
    Heart,
    Clue(Clue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadyHere,
    AlreadyOnStorey,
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
}
