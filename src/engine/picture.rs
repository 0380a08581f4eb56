//! The scene as data, for a front end that draws. It holds nothing that words would not tell for free.

use strum::{AsRefStr, IntoStaticStr};

use super::{Command, Line};

/// Columns and rows count from 1, at the top left.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// The house so far. A door joins two of `rooms`, by their indices.
    Plan { rooms: Vec<PlanRoom>, doors: Vec<(usize, usize)> },
    /// Where marks share a square, the later lies on top.
    Grid { size: u32, marks: Vec<(u32, u32, Mark)> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlanRoom {
    pub name: Line,
    /// What takes the player there.
    pub walk: Command,
    /// At most 4.
    pub column: u32,
    pub row: u32,
    pub state: RoomState,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RoomState {
    Here,
    Visited,
    /// Known of, and never entered.
    Glimpsed,
    /// Visited, with nothing left to find.
    SearchedOut,
}

/// A thing in a picture. Its legend is the message `page-mark-NAME`, and its icon is `mark-NAME` in
/// `web/static/marks.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub &'static str);

impl Picture {
    /// A plan with each door that the player has stood beside.
    pub fn plan<R: Copy>(rooms: Vec<(R, PlanRoom)>, adjoins: impl Fn(R, R) -> bool) -> Self {
        let (ids, rooms): (Vec<R>, Vec<PlanRoom>) = rooms.into_iter().unzip();
        let is_entered = |index: usize| rooms[index].state != RoomState::Glimpsed;
        let pairs = (0..ids.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let doors =
            pairs.filter(|&(a, b)| adjoins(ids[a], ids[b]) && (is_entered(a) || is_entered(b)));
        Self::Plan { doors: doors.collect(), rooms }
    }
}

impl Mark {
    pub const YOU: Self = Self("you");
}
