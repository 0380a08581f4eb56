//! A house put together door by door. Every new room opens off an old one, so none is cut off.

use strum::VariantArray;

use super::kind::RoomKind;
use super::names::{ROOM, WORDS};
use super::plan::{Door, FEWEST_ROOMS, MOST_ROOMS, Plan, Room, RoomPlan, tidy_name};
use super::ways::House;
use crate::engine::{Grammar, Kind, Line, Noun, Object, Verb, as_heard};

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
    plan: Plan,
    /// How many rooms have had all of their doors.
    finished: usize,
}

/// A room that has been spoken of.
#[derive(Clone, Debug)]
pub struct Newcomer {
    /// Nothing, while the player has yet to say.
    pub kind: Option<RoomKind>,
    pub name: Option<String>,
    /// In storeys, from the room that it opens off.
    pub rise: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unbuilt {
    NeedsKind,
    BadName,
    Full,
    ItsOwnDoor,
}

impl Newcomer {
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
        Some(Self { plan, finished: 0 })
    }

    pub fn title(&self) -> &str {
        self.plan.name.as_deref().unwrap_or_default()
    }

    pub fn name(&self, room: Room) -> Line {
        self.plan.name_of(room)
    }

    pub fn is_empty(&self) -> bool {
        self.plan.rooms.is_empty()
    }

    /// The room whose doors come next.
    pub fn current(&self) -> Option<Room> {
        (self.finished < self.plan.rooms.len()).then_some(Room(self.finished))
    }

    pub fn neighbours(&self, room: Room) -> Vec<Room> {
        self.plan.doors_of(room).map(|(beyond, _)| beyond).collect()
    }

    pub fn move_on(&mut self) {
        self.finished += 1;
    }

    /// Opens a door from the current room. A room that the house already has is the one meant,
    /// unless it is among those `named` in this same breath: "a bedroom and a bedroom".
    pub fn add(&mut self, newcomer: &Newcomer, named: &[Room]) -> Result<Room, Unbuilt> {
        let name = newcomer.name.as_deref().map(|name| tidy_name(name).ok_or(Unbuilt::BadName));
        let name = name.transpose()?;
        let from = self.current();
        let is_meant = |room: &Room| {
            let own = &self.plan.rooms[room.0];
            let storey = from.map_or(0, |from| self.plan.rooms[from.0].storey) + newcomer.rise;
            match (&own.name, &name) {
                (Some(own), Some(name)) => as_heard(own) == as_heard(name),
                (None, None) => {
                    Some(own.kind) == newcomer.kind
                        && !named.contains(room)
                        && (newcomer.rise == 0 || own.storey == storey)
                }
                _ => false,
            }
        };
        let to = match (0..self.plan.rooms.len()).map(Room).find(is_meant) {
            Some(room) if Some(room) == from => return Err(Unbuilt::ItsOwnDoor),
            Some(room) => room,
            None => self.build(newcomer, name)?,
        };
        if let Some(from) = from.filter(|from| !self.plan.joins(*from, to)) {
            self.plan.doors.push(Door { from, to, direction: None });
        }
        Ok(to)
    }

    fn build(&mut self, newcomer: &Newcomer, name: Option<String>) -> Result<Room, Unbuilt> {
        if self.plan.rooms.len() == MOST_ROOMS {
            return Err(Unbuilt::Full);
        }
        let kind = newcomer.kind.ok_or(Unbuilt::NeedsKind)?;
        let rise = match (newcomer.rise, kind) {
            (0, RoomKind::Attic) => 1,
            (0, RoomKind::Cellar) => -1,
            (rise, _) => rise,
        };
        let storey = self.current().map_or(0, |from| self.plan.rooms[from.0].storey) + rise;
        let id = match self.plan.rooms.iter().filter(|room| room.kind == kind).count() {
            0 => kind.as_ref().to_owned(),
            earlier => format!("{}-{}", kind.as_ref(), earlier + 1),
        };
        self.plan.rooms.push(RoomPlan { name, ..RoomPlan::new(id, kind, storey) });
        Ok(Room(self.plan.rooms.len() - 1))
    }

    /// Nothing, while it is too small to play in.
    pub fn finish(&self) -> Option<House> {
        (self.plan.rooms.len() >= FEWEST_ROOMS).then(|| House::new(self.plan.clone()))
    }
}
