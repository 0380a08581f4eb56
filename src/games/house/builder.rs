//! A house put together door by door. Every new room opens off an old one, so none is cut off.

use std::collections::VecDeque;

use strum::VariantArray;

use super::kind::RoomKind;
use super::names::{ROOM, WORDS};
use super::plan::{Door, FEWEST_ROOMS, LONGEST_NAME, MOST_ROOMS, Plan, Room, RoomPlan, tidy_name};
use super::ways::House;
use crate::engine::{Arg, Grammar, Kind, Line, Noun, Object, Verb, as_heard};

pub const NO_MORE: &str = "no-more-doors";
pub const DONE: &str = "done-building";
const UP: &str = "up";
const DOWN: &str = "down";

/// Every kind of room, and the few words that steer the building.
pub fn building_grammar() -> Grammar {
    let verbs = [NO_MORE, DONE].map(|id| Verb::free(id, Object::None));
    let mut grammar = Grammar::new(&verbs).nouns(Kind("way"), [UP, DOWN]);
    let noun = |kind: &RoomKind| Noun { name: Some(kind.name()), ..Noun::new(kind.as_ref(), ROOM) };
    grammar.nouns.extend(RoomKind::VARIANTS.iter().map(noun));
    Grammar { topics: vec![WORDS], borrows: vec!["shoe"], ..grammar }
}

#[derive(Clone, Debug, Default)]
pub struct Builder {
    pub(super) plan: Plan,
    /// How many rooms have had all of their doors.
    pub(super) finished: usize,
    /// The rooms of the last answer that have yet to be added. The first lacks its kind.
    pub(super) waiting: VecDeque<NewRoom>,
    /// Those of the same answer that have been added.
    pub(super) added: Vec<Room>,
}

/// A room that has been spoken of.
#[derive(Clone, Debug)]
pub struct NewRoom {
    /// Nothing, while the player has yet to say.
    pub kind: Option<RoomKind>,
    pub name: Option<String>,
    /// In storeys, from the room that it opens off.
    pub rise: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unbuilt {
    BadName,
    Full,
    ItsOwnDoor,
}

impl Unbuilt {
    pub fn line(self) -> Line {
        match self {
            Self::BadName => Line::new("house-fault-bad-name").with("most", LONGEST_NAME),
            Self::Full => Line::new("house-build-full").with("most", MOST_ROOMS),
            Self::ItsOwnDoor => Line::new("house-build-own-door"),
        }
    }
}

impl NewRoom {
    /// From the nouns of [`building_grammar`]. A word for several kinds means the most ordinary.
    pub fn new(kinds: &[String], ways: &[String], name: Option<String>) -> Self {
        use RoomKind::*;
        let kinds = || kinds.iter().filter_map(|kind| kind.parse().ok());
        let ordinary = kinds().find(|kind| matches!(kind, Bedroom | CommonBathroom | Hallway));
        let has = |way: &str| i32::from(ways.iter().any(|own| own == way));
        Self { kind: ordinary.or(kinds().next()), name, rise: has(UP) - has(DOWN) }
    }
}

impl Builder {
    pub fn named(name: &str) -> Option<Self> {
        let plan = Plan { name: Some(tidy_name(name)?), ..Plan::default() };
        Some(Self { plan, ..Self::default() })
    }

    pub fn title(&self) -> &str {
        self.plan.name.as_deref().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.plan.rooms.is_empty()
    }

    pub fn is_complete(&self) -> bool {
        !self.is_empty() && self.current().is_none()
    }

    /// The room whose doors come next.
    fn current(&self) -> Option<Room> {
        (self.finished < self.plan.rooms.len()).then_some(Room(self.finished))
    }

    pub fn awaits_kind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// What is to be asked next.
    pub fn question(&self) -> Line {
        match (self.waiting.front(), self.current()) {
            (Some(room), _) => {
                Line::new("house-build-kind").with("name", room.name.as_deref().unwrap_or_default())
            }
            (None, None) => Line::new("house-build-first"),
            (None, Some(room)) => {
                let known = self.plan.doors_of(room).map(|(beyond, _)| self.plan.name_of(beyond));
                let known: Vec<Line> = known.collect();
                let line = Line::new("house-build-doors").with("room", self.plan.name_of(room));
                line.with("count", known.len()).with("rooms", Arg::and(known))
            }
        }
    }

    pub fn description(&self) -> Line {
        Line::new("kept-house").with("name", self.title()).with("count", self.plan.rooms.len())
    }

    /// Takes the rooms of an answer, or the kind that was asked for. Once none is waiting, gives
    /// the names of those that were added.
    pub fn answer(&mut self, rooms: Vec<NewRoom>) -> Result<Vec<Line>, Unbuilt> {
        match self.waiting.front_mut() {
            Some(waiting) => waiting.kind = rooms.first().and_then(|answer| answer.kind),
            None => (self.waiting, self.added) = (rooms.into(), Vec::new()),
        }
        self.add_waiting()
    }

    /// "None": leaves out the room whose kind was asked for, or else moves on to the next room.
    pub fn pass(&mut self) -> Result<Vec<Line>, Unbuilt> {
        if self.waiting.pop_front().is_some() {
            return self.add_waiting();
        }
        self.finished += usize::from(self.current().is_some());
        Ok(Vec::new())
    }

    fn add_waiting(&mut self) -> Result<Vec<Line>, Unbuilt> {
        while let Some(new) = self.waiting.front().cloned() {
            let Some(room) = self.add(&new)? else { return Ok(Vec::new()) };
            self.added.push(room);
            self.waiting.pop_front();
        }
        // The first room of all has yet to be asked about its doors.
        if self.added.first().is_some_and(|first| Some(*first) != self.current()) {
            self.finished += 1;
        }
        Ok(self.added.iter().map(|room| self.plan.name_of(*room)).collect())
    }

    /// Opens a door from the current room. A room that the house already has is the one meant,
    /// unless it was added in this same breath: "a bedroom and a bedroom". Nothing, if it is new
    /// and its kind is not known.
    fn add(&mut self, new: &NewRoom) -> Result<Option<Room>, Unbuilt> {
        let name = new.name.as_deref().map(|name| tidy_name(name).ok_or(Unbuilt::BadName));
        let name = name.transpose()?;
        let from = self.current();
        let is_meant = |room: &Room| {
            let own = &self.plan.rooms[room.0];
            let storey = from.map_or(0, |from| self.plan.rooms[from.0].storey) + new.rise;
            match (&own.name, &name) {
                (Some(own), Some(name)) => as_heard(own) == as_heard(name),
                (None, None) => {
                    Some(own.kind) == new.kind
                        && !self.added.contains(room)
                        && (new.rise == 0 || own.storey == storey)
                }
                _ => false,
            }
        };
        let to = match (0..self.plan.rooms.len()).map(Room).find(is_meant) {
            Some(room) if Some(room) == from => return Err(Unbuilt::ItsOwnDoor),
            Some(room) => room,
            None if self.plan.rooms.len() == MOST_ROOMS => return Err(Unbuilt::Full),
            None => match new.kind {
                Some(kind) => self.build(kind, name, new.rise),
                None => return Ok(None),
            },
        };
        if let Some(from) = from.filter(|from| !self.plan.joins(*from, to)) {
            self.plan.doors.push(Door { from, to, direction: None });
        }
        Ok(Some(to))
    }

    fn build(&mut self, kind: RoomKind, name: Option<String>, rise: i32) -> Room {
        let rise = match (rise, kind) {
            (0, RoomKind::Attic) => 1,
            (0, RoomKind::Cellar) => -1,
            (rise, _) => rise,
        };
        let storey = self.current().map_or(0, |from| self.plan.rooms[from.0].storey) + rise;
        self.push(kind, name, storey)
    }

    pub(super) fn push(&mut self, kind: RoomKind, name: Option<String>, storey: i32) -> Room {
        let id = match self.plan.rooms.iter().filter(|room| room.kind == kind).count() {
            0 => kind.as_ref().to_owned(),
            earlier => format!("{}-{}", kind.as_ref(), earlier + 1),
        };
        self.plan.rooms.push(RoomPlan { name, ..RoomPlan::new(id, kind, storey) });
        Room(self.plan.rooms.len() - 1)
    }

    /// Goes back to the last room, for a house that has come out too small.
    pub fn reopen(&mut self) {
        self.finished = self.finished.min(self.plan.rooms.len().saturating_sub(1));
    }

    /// Nothing, while it is too small to play in.
    pub fn finish(&self) -> Option<House> {
        (self.plan.rooms.len() >= FEWEST_ROOMS).then(|| House::new(self.plan.clone()))
    }
}
