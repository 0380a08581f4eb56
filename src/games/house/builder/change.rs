//! What a player can ask of the builder, and why it may be refused.

use super::super::kind::{RoomKind, Trait};
use super::super::plan::{LONGEST_NAME, MOST_ROOMS, MOST_STOREYS};
use crate::engine::{Arg, Line};

#[derive(Clone, Debug)]
pub enum Change {
    /// Doors to rooms, old or new.
    Open(Vec<Told>),
    /// One more room off the one that is asked about, which is then asked about again.
    Add(RoomKind),
    /// No more doors lead from this room, or else from the one that was asked about.
    DeadEnd(Option<Mention>),
    /// Asks about a room's doors again.
    Visit(Mention),
    /// With no room, the last that was added.
    Remove(Option<Mention>),
    /// Takes a room back if the last answer had it, and otherwise only leaves it out.
    Deny(Mention),
    /// With no first room, a door of the one that was asked about.
    Close(Option<Mention>, Mention),
    /// With no first room, one of the last answer's.
    Replace(Option<Mention>, Mention),
    /// Takes the last answer back, and gives this one in its place.
    Redo(Vec<Told>),
    /// The last answer's door to an old room was to lead to a new one like it.
    Part,
    /// With no room, the one that was asked about.
    Rename(Option<Mention>, String),
    /// Gives a room the kind of another, which is only spoken of. With no room, the doubtful one.
    Liken(Option<Mention>, Mention),
    /// The doubtful room is of the kind that was offered.
    Agree,
    Move(Mention, Level),
    /// Makes a room open off another, in place of the third or else of the one that it was built off.
    Rehang(Mention, Mention, Option<Mention>),
}

/// A room as it was spoken of.
#[derive(Clone, Debug)]
pub struct Mention {
    pub kind: RoomKind,
    /// Otherwise the kind is only the likeliest.
    pub is_sure: bool,
    /// The word that told its kind, or else its name.
    pub word: String,
    /// Whether the games have no such kind, so that the room is called by that word.
    pub keeps_word: bool,
    pub is_plural: bool,
    pub name: Option<String>,
    pub article: Article,
    /// As in "bedroom 2".
    pub number: Option<usize>,
    pub count: usize,
    pub level: Option<Level>,
    /// A room that tells which is meant: "the closet off the study".
    pub beside: Option<Box<Mention>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Article {
    None,
    Definite,
    Indefinite,
    Another,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// By so many flights.
    Rise(i32),
    Upstairs,
    Downstairs,
    /// By stairs that may go either way.
    Stairs,
}

#[derive(Clone, Debug)]
pub struct Told {
    pub room: Mention,
    pub spot: Spot,
}

/// What a room opens off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// The room that was asked about.
    Here,
    /// The one that was asked about before it.
    Earlier,
    /// The hall that serves its storey, as in "upstairs we have a study".
    Storey,
    /// Each room of that item in the same list, whose own place never depends on this one.
    Off(usize),
    /// One of them, by its place among them.
    OffOne(usize, usize),
    /// It is named only to place others. If the house lacks it, it is built here.
    Known,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unbuilt {
    BadName,
    Full,
    NameTaken(String),
    Unknown(String),
    Which(Vec<Line>),
    /// No room is being asked about, so a new one has nothing to open off.
    Unplaced,
    NothingToMend,
    NoDoor,
    CutOff(Vec<Line>),
}

impl Mention {
    pub fn of(kind: RoomKind, word: &str) -> Self {
        Self {
            kind,
            is_sure: true,
            word: word.to_owned(),
            keeps_word: false,
            is_plural: false,
            name: None,
            article: Article::None,
            number: None,
            count: 1,
            level: None,
            beside: None,
        }
    }

    pub fn said(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.word)
    }

    /// The word to call it by. A plural will not do, nor "my room" in the narrator's mouth.
    pub(super) fn own_word(&self) -> Option<String> {
        let is_mine = matches!(self.kind, RoomKind::YourBedroom | RoomKind::YourCloset);
        let fits = self.keeps_word
            || self.name.is_some()
            || self.count == 1 && !self.is_plural && !is_mine;
        Some(self.word.clone()).filter(|word| fits && !word.is_empty())
    }

    /// Whether such a room belongs to the one that it opens off, as a closet does.
    pub fn is_annex(&self) -> bool {
        self.kind.has(Trait::Closet) || self.kind == RoomKind::MasterBathroom
    }

    /// Its storey, if it is new and opens off a room on that one.
    pub(super) fn storey_from(&self, from: i32) -> i32 {
        let storey = match (self.level, self.kind) {
            (Some(Level::Rise(flights)), _) => from + flights,
            (_, RoomKind::Attic) if self.is_sure => from + 1,
            (_, RoomKind::Cellar) if self.is_sure => from - 1,
            (Some(Level::Upstairs), _) if from < 0 => from + 1,
            (Some(Level::Upstairs), _) => from.max(1),
            (Some(Level::Downstairs), _) => from.min(0),
            (Some(Level::Stairs), _) => from + 1,
            (None, _) => from,
        };
        storey.clamp(-MOST_STOREYS, MOST_STOREYS)
    }
}

impl Unbuilt {
    pub fn line(self) -> Line {
        match self {
            Self::BadName => Line::new("house-fault-bad-name").with("most", LONGEST_NAME),
            Self::Full => Line::new("house-build-full").with("most", MOST_ROOMS),
            Self::NameTaken(name) => Line::new("house-build-room-taken").with("name", name),
            Self::Unknown(name) => Line::new("house-build-no-room").with("name", name),
            Self::Which(rooms) => Line::new("house-build-which").with("rooms", Arg::or(rooms)),
            Self::Unplaced => Line::new("house-build-unplaced"),
            Self::NothingToMend => Line::new("house-build-mend-which"),
            Self::NoDoor => Line::new("house-build-no-door"),
            Self::CutOff(rooms) => Line::new("house-build-cut-off").with("rooms", Arg::and(rooms)),
        }
    }
}
