//! What a house and its rooms are called, and its plan in words.

use std::cmp::Reverse;

use strum::VariantArray;

use super::kind::RoomKind;
use super::plan::{Plan, Room};
use super::ways::House;
use crate::engine::{Arg, Grammar, Kind, Line, Noun};

pub const ROOM: Kind = Kind("room");
/// The vocabulary of the kinds of room that the family's house lacks.
pub const WORDS: &str = "house";

impl RoomKind {
    /// The kinds are worded with Find That Shoe, where they hide things.
    pub fn name(self) -> Line {
        Line::new(format!("shoe-room-{}", self.as_ref()))
    }
}

/// One of the built-in houses.
pub fn called(name: &str) -> Line {
    Line::new(format!("house-called-{name}"))
}

pub fn kinds() -> Line {
    let kinds = RoomKind::VARIANTS.iter().map(|kind| kind.name());
    Line::new("house-build-kinds").with("kinds", Arg::commas(kinds))
}

impl Plan {
    /// Rooms of one kind that have no names of their own are numbered.
    pub fn name_of(&self, room: Room) -> Line {
        let own = &self.rooms[room.0];
        let twins =
            self.rooms[..room.0].iter().filter(|it| it.kind == own.kind && it.name.is_none());
        match (&own.name, twins.count()) {
            (Some(name), _) => Line::new("house-room-named").with("name", name.as_str()),
            (None, 0) => own.kind.name(),
            (None, earlier) => Line::new("house-room-numbered")
                .with("room", own.kind.name())
                .with("number", earlier + 1),
        }
    }
}

impl House {
    pub fn name(&self, room: Room) -> Line {
        self.plan().name_of(room)
    }

    pub fn names(&self, rooms: impl IntoIterator<Item = Room>) -> Vec<Line> {
        rooms.into_iter().map(|room| self.name(room)).collect()
    }

    /// Adds the rooms as nouns. Each answers to its name, and to the words for its kind.
    pub fn add_rooms(&self, mut grammar: Grammar) -> Grammar {
        grammar.nouns.extend(self.rooms().map(|room| Noun {
            listed_as: Some(self[room].kind.into()),
            name: Some(self.name(room)),
            ..Noun::new(self.id(room), ROOM)
        }));
        grammar.topics.push(WORDS);
        grammar
    }

    /// Its name and what it is remembered by, if it has either.
    pub fn introduction(&self) -> Option<Line> {
        let Plan { name, character, doors, .. } = self.plan();
        let line = match character.zip(doors.last()) {
            Some((character, door)) => {
                Line::new(format!("house-feature-{}", character.feature.as_ref()))
                    .with("house", Line::new(format!("house-name-{}", character.name.as_ref())))
                    .with("foot", self.name(door.from))
                    .with("top", self.name(door.to))
            }
            None => Line::new("house-own").with("house", name.as_deref()?),
        };
        Some(line.with("rooms", self.size()))
    }

    /// A sentence for each storey, which between them tell every door once.
    pub fn in_words(&self) -> Vec<Line> {
        let mut told: Vec<Room> = Vec::new();
        let mut hubs: Vec<(Room, Vec<Room>)> = Vec::new();
        loop {
            let untold = |room: Room| -> Vec<Room> {
                self.exits(room).iter().copied().filter(|next| !told.contains(next)).collect()
            };
            let rest = self.rooms().filter(|room| !told.contains(room));
            let busiest =
                rest.map(|room| (room, untold(room))).min_by_key(|it| Reverse(it.1.len()));
            let Some(hub) = busiest.filter(|(_, beyond)| !beyond.is_empty()) else { break };
            told.push(hub.0);
            hubs.push(hub);
        }
        hubs.sort_by_key(|(room, _)| (self[*room].storey.abs(), self[*room].storey, *room));
        let storeys = hubs.chunk_by(|one, other| self[one.0].storey == self[other.0].storey);
        storeys.filter_map(|hubs| self.storey_in_words(hubs)).collect()
    }

    fn storey_in_words(&self, hubs: &[(Room, Vec<Room>)]) -> Option<Line> {
        let clauses = hubs.iter().map(|(room, beyond)| {
            let beyond = Arg::and(self.names(beyond.iter().copied()));
            Line::new("house-plan-doors").with("room", self.name(*room)).with("rooms", beyond)
        });
        let doors = clauses.reduce(|first, rest| {
            Line::new("house-plan-more").with("first", first).with("rest", rest)
        })?;
        let line = Line::new("house-plan").with("storey", self.storey_name(hubs.first()?.0));
        Some(line.with("doors", doors))
    }

    pub fn storey_name(&self, room: Room) -> Line {
        let storey = self[room].storey;
        Line::new(if storey < 0 { "house-storey-below" } else { "house-storey" })
            .with("storey", storey.abs())
    }
}
