//! What a house and its rooms are called, and its plan in words.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::cmp::Reverse;

use itertools::Itertools;
use strum::VariantArray;

use super::kind::RoomKind;
use super::plan::{Plan, Room};
use super::ways::House;
use crate::engine::{Arg, Command, Grammar, Kind, Line, Noun};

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

/// One word in small letters, such as "balcony", can take an article.
fn named(name: &str) -> Line {
    let room = Line::new("house-room-named").with("name", name);
    if name.chars().all(char::is_lowercase) {
        return Line::new("house-room-word").with("word", name).with("room", room);
    }
    room
}

impl Plan {
    /// Rooms of one kind that have no names of their own are numbered.
    pub fn name_of(&self, room: Room) -> Line {
        let own = &self.rooms[room.0];
        let twins =
            self.rooms[..room.0].iter().filter(|it| it.kind == own.kind && it.name.is_none());
        let usual = match &own.name {
            Some(name) => named(name),
            // In a player's home it is just the bathroom.
            None if own.kind == RoomKind::CommonBathroom && self.name.is_some() => {
                Line::new("house-room-bathroom")
            }
            None => own.kind.name(),
        };
        // A longer phrase may have an article of its own: "my sister's room".
        let room = match own.word.as_deref().filter(|word| word.split(' ').count() <= 2) {
            Some(word) if own.name.as_deref().is_none_or(|name| name == word) => {
                Line::new("house-room-word").with("word", word).with("room", usual)
            }
            _ => usual,
        };
        match twins.count() {
            earlier @ 1.. if own.name.is_none() => {
                Line::new("house-room-numbered").with("room", room).with("number", earlier + 1)
            }
            _ => room,
        }
    }

    pub fn storey_name(&self, room: Room) -> Line {
        let storey = self.rooms[room.0].storey;
        Line::new(if storey < 0 { "house-storey-below" } else { "house-storey" })
            .with("storey", storey.abs())
    }
}

impl House {
    pub fn name(&self, room: Room) -> Line {
        self.plan.name_of(room)
    }

    pub fn names(&self, rooms: impl IntoIterator<Item = Room>) -> Vec<Line> {
        rooms.into_iter().map(|room| self.name(room)).collect()
    }

    /// A line that is given the `room`.
    pub fn about(&self, id: &'static str, room: Room) -> Line {
        Line::new(id).with("room", self.name(room))
    }

    /// A line that is given the `rooms` that fit, if any do.
    pub fn list(&self, id: &'static str, fits: impl Fn(Room) -> bool) -> Line {
        match self.names(self.rooms().filter(|room| fits(*room))) {
            none if none.is_empty() => Line::new("house-no-such-rooms"),
            rooms => Line::new(id).with("rooms", Arg::and(rooms)),
        }
    }

    pub fn go(&self, room: Room) -> Command {
        Command::new("go").noun(self.id(room))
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

    pub fn is_made(&self) -> bool {
        self.plan.character.is_some()
    }

    pub fn title(&self) -> Option<&str> {
        self.plan.name.as_deref()
    }

    /// Its name and what it is remembered by, if it has either.
    pub fn introduction(&self) -> Option<Line> {
        let Plan { name, character, doors, .. } = &self.plan;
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
        let mut hubs: Vec<(Room, Vec<Room>)> = Vec::new();
        while let Some(hub) = self.busiest(|room| hubs.iter().all(|(told, _)| *told != room)) {
            hubs.push(hub);
        }
        hubs.sort_by_key(|(room, _)| (self[*room].storey.abs(), self[*room].storey, *room));
        let storeys = hubs.chunk_by(|one, other| self[one.0].storey == self[other.0].storey);
        storeys.filter_map(|hubs| self.storey_in_words(hubs)).collect()
    }

    /// Of the rooms that are left, the one with the most doors to the others, and where those lead.
    fn busiest(&self, is_left: impl Fn(Room) -> bool) -> Option<(Room, Vec<Room>)> {
        let beyond =
            |room| Vec::from_iter(self.exits(room).iter().copied().filter(|it| is_left(*it)));
        let hubs = self.rooms().filter(|room| is_left(*room)).map(|room| (room, beyond(room)));
        hubs.filter(|(_, beyond)| !beyond.is_empty()).min_by_key(|it| Reverse(it.1.len()))
    }

    fn storey_in_words(&self, hubs: &[(Room, Vec<Room>)]) -> Option<Line> {
        let clauses = hubs.iter().flat_map(|(room, beyond)| {
            let ways = [
                (Equal, "house-plan-doors"),
                (Greater, "house-plan-up"),
                (Less, "house-plan-down"),
            ];
            ways.into_iter().filter_map(|(way, id)| {
                let is_that_way = |it: &Room| self[*it].storey.cmp(&self[*room].storey) == way;
                let rooms = self.names(beyond.iter().copied().filter(is_that_way));
                (!rooms.is_empty()).then(|| self.about(id, *room).with("rooms", Arg::and(rooms)))
            })
        });
        let doors = clauses.reduce(|first, rest| {
            Line::new("house-plan-more").with("first", first).with("rest", rest)
        })?;
        let line = Line::new("house-plan").with("storey", self.storey_name(hubs.first()?.0));
        Some(line.with("doors", doors))
    }

    /// The rooms of each storey but the ground floor.
    pub fn storeys_in_words(&self) -> Vec<Line> {
        let rooms = self.rooms().filter(|room| self[*room].storey != 0);
        let rooms = Vec::from_iter(rooms.sorted_by_key(|room| self[*room].storey));
        let storeys = rooms.chunk_by(|one, other| self[*one].storey == self[*other].storey);
        let line = |rooms: &[Room]| {
            let line = Line::new("house-storey-rooms").with("storey", self.storey_name(rooms[0]));
            line.with("rooms", Arg::and(self.names(rooms.to_vec())))
        };
        storeys.map(line).collect()
    }

    pub fn storey_name(&self, room: Room) -> Line {
        self.plan.storey_name(room)
    }
}
