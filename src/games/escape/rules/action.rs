//! What the player can try, and what can come of it.

use super::{Item, Room};
use crate::engine::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Make(Move),
    WalkTo(Room),
    WalkBack,
    /// That item, or whichever lies here.
    Take(Option<Item>),
    TakeScenery,
    Linger(Until),
}

/// How long a wait lasts, if he does not cut it short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    Moves(u32),
    /// He has been here or next door, and is two rooms off again.
    HeHasPassed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Arrived {
        via: Vec<Room>,
        is_first_time: bool,
    },
    /// A walk by name ended early, since this step leads to him.
    StoppedShort(Direction),
    Took(Item),
    Hid,
    Waited,
    Lingered {
        moves: u32,
        is_cut_short: bool,
    },
    /// He came in, and cut short whatever she was doing.
    StoodHerGround,
    MadeNoise {
        left_cover: bool,
    },
    CameUpstairs,
    DrivenOff,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Escaped,
    BoltedHimIn,
    Caught,
}

/// What costs a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Step(Direction),
    Out,
    Hide,
    Noise,
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NoExit(Direction),
    AlreadyThere,
    NoWayBack,
    /// A walk by name would begin with this step, which leads to him.
    Risky(Direction),
    DoorIsElsewhere,
    Unprepared,
    NothingToTake,
    /// It lies elsewhere, or she has it already.
    NotHere(Item),
    NotNeeded,
    /// She is hiding, and he is in the room.
    Pinned,
    NotHunted,
    /// One move more in the open, and he would find her.
    Exposed,
    NobodyToWaitFor,
}
