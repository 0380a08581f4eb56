//! The builder's questions, and its read-back, by which a listener catches a mistake.

use itertools::Itertools;

use super::super::plan::Room;
use super::super::ways::House;
use super::state::Builder;
use crate::engine::{Arg, Line};

impl Builder {
    /// What is to be asked next.
    pub fn question(&self) -> Line {
        match (self.doubtful(), self.current()) {
            (Some(room), _) => {
                let line = Line::new("house-build-kind").with("name", self.plan.name_of(room));
                line.with("kind", self.room(room).kind.name())
            }
            (None, None) if self.is_empty() => Line::new("house-build-first"),
            (None, None) => Line::new("house-build-change"),
            (None, Some(room)) => {
                let known = self.names(self.plan.doors_of(room).map(|(beyond, _)| beyond));
                let line = Line::new("house-build-doors").with("room", self.plan.name_of(room));
                line.with("count", known.len()).with("rooms", Arg::and(known))
            }
        }
    }

    pub fn description(&self) -> Line {
        Line::new("kept-house").with("name", self.title()).with("count", self.plan.rooms.len())
    }

    /// What an undo has come back to, from a `later` house.
    pub fn after_undo(&self, later: &Self) -> Line {
        let gone = later.names(later.rooms().skip(self.plan.rooms.len()));
        if gone.is_empty() {
            self.size()
        } else {
            Line::new("house-build-taken-back").with("rooms", Arg::and(gone))
        }
    }

    fn size(&self) -> Line {
        let line = Line::new("house-build-so-far").with("name", self.title());
        line.with("count", self.plan.rooms.len())
    }

    /// How many rooms there are, and every door and storey.
    pub fn so_far(&self) -> Vec<Line> {
        let house = House::new(self.plan.clone());
        [vec![self.size()], house.in_words(), house.storeys_in_words()].concat()
    }

    /// A sentence for the new rooms off each room, and one for each new door to an old room.
    pub(super) fn read_back(&self) -> Vec<Line> {
        let new = || self.latest.iter().filter(|opening| opening.is_new);
        let rooms = new().map(|opening| opening.from).unique().map(|from| {
            let rooms = new().filter(|opening| opening.from == from).map(|opening| opening.to);
            let storey = from.map_or(0, |from| self.room(from).storey);
            let rooms = Vec::from_iter(rooms.map(|room| self.in_full(room, storey)));
            let Some(from) = from else {
                return Line::new("house-build-noted").with("room", Arg::and(rooms));
            };
            let line = Line::new("house-build-added").with("from", self.plan.name_of(from));
            line.with("count", rooms.len()).with("rooms", Arg::and(rooms))
        });
        let doors = self.latest.iter().filter(|opening| !opening.is_new);
        let doors =
            doors.filter_map(|it| Some(self.about_door("house-build-door", it.from?, it.to)));
        rooms.chain(doors).collect()
    }

    /// With its kind if its name does not tell that, and its storey unless that is the `usual` one.
    pub(super) fn in_full(&self, room: Room, usual: i32) -> Line {
        let own = self.room(room);
        let name = match own.name.as_deref() {
            Some(name) if self.doubts.contains(&room) => Line::new("quoted").with("words", name),
            Some(name) if own.word.is_none() => {
                Line::new("house-room-called").with("kind", own.kind.name()).with("name", name)
            }
            _ => self.plan.name_of(room),
        };
        if own.storey == usual {
            return name;
        }
        Line::new("house-room-on").with("room", name).with("storey", self.plan.storey_name(room))
    }

    pub(super) fn about_door(&self, id: &'static str, from: Room, to: Room) -> Line {
        Line::new(id).with("from", self.plan.name_of(from)).with("to", self.plan.name_of(to))
    }

    pub(super) fn names(&self, rooms: impl IntoIterator<Item = Room>) -> Vec<Line> {
        rooms.into_iter().map(|room| self.plan.name_of(room)).collect()
    }
}
