//! What Sarah can try, and what can come of it.

use super::super::super::rules::Until;
use super::evidence::Evidence;
use crate::engine::Direction;
use crate::games::house::{Hiding, Item, Room};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// One room on the way there, or why there is no such way.
    Walk(Result<Room, Refusal>),
    Sneak(Result<Room, Refusal>),
    Out,
    Take(Option<Item>),
    Hide(Result<Hiding, Refusal>),
    Wait,
    Linger(Until),
    Listen,
    Noise,
    SetTimer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Arrived {
        is_loud: bool,
        is_first_time: bool,
    },
    Took(Item),
    Hid,
    Waited,
    /// Only the last sound of it is told.
    Lingered {
        moves: u32,
        is_cut_short: bool,
    },
    Listened,
    MadeNoise,
    SetTimer,
    TimerRang(Room),
    Heard(Evidence),
    DrivenOff,
    /// For so many moves.
    Shaken(u32),
    Learned(Hiding),
    /// With the last that she heard before she chose, and her room and his at the time.
    Caught(Evidence, Room, Room),
    Escaped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Escaped,
    Caught,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NoExit(Direction),
    NoStairs,
    WhichWay,
    AlreadyThere,
    NoWayBack,
    DoorIsElsewhere,
    Unprepared,
    NothingToTake,
    NotHere(Item),
    /// She must say where, or has named a place that this room lacks.
    WhichCover,
    Pinned,
    TimerSpent,
    NobodyToWaitFor,
}
