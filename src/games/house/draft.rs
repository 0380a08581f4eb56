//! A half-built house as it is kept. The form is frozen.

use serde::{Deserialize, Serialize};

use super::builder::{Builder, NewRoom};
use super::plan::{Door, MOST_ROOMS, MOST_STOREYS, Room, tidy_name};

#[derive(Serialize, Deserialize)]
pub struct Draft {
    name: String,
    rooms: Vec<DraftRoom>,
    /// Like `added`, by places in `rooms`.
    doors: Vec<[usize; 2]>,
    finished: usize,
    /// Their storeys count from the room that they open off.
    waiting: Vec<DraftRoom>,
    added: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct DraftRoom {
    /// As in a house's file.
    kind: Option<String>,
    name: Option<String>,
    storey: i32,
}

impl Draft {
    pub fn of(builder: &Builder) -> Self {
        let rooms = builder.plan.rooms.iter().map(|room| DraftRoom {
            kind: Some(room.kind.as_ref().to_owned()),
            name: room.name.clone(),
            storey: room.storey,
        });
        let waiting = builder.waiting.iter().map(|room| DraftRoom {
            kind: room.kind.map(|kind| kind.as_ref().to_owned()),
            name: room.name.clone(),
            storey: room.rise,
        });
        Self {
            name: builder.title().to_owned(),
            rooms: rooms.collect(),
            doors: builder.plan.doors.iter().map(|door| [door.from.0, door.to.0]).collect(),
            finished: builder.finished,
            waiting: waiting.collect(),
            added: builder.added.iter().map(|room| room.0).collect(),
        }
    }

    /// Nothing, if no answers could have led to it.
    pub fn restore(self) -> Option<Builder> {
        let (mut builder, count) = (Builder::named(&self.name)?, self.rooms.len());
        let is_in_reach =
            |room: usize| self.doors.iter().any(|&[from, to]| to == room && from < to);
        let is_sound = count <= MOST_ROOMS
            && self.finished <= count
            && (self.finished < count || count == 0 || self.waiting.is_empty())
            && self.doors.iter().flatten().chain(&self.added).all(|room| *room < count)
            && self.doors.iter().all(|[from, to]| from != to)
            && (1..count).all(is_in_reach);
        is_sound.then_some(())?;
        for room in self.rooms {
            let NewRoom { kind, name, rise: storey } = room.restore()?;
            let name = name.map_or(Some(None), |name| tidy_name(&name).map(Some))?;
            builder.push(kind?, name, storey);
        }
        let door =
            |&[from, to]: &[usize; 2]| Door { from: Room(from), to: Room(to), direction: None };
        builder.plan.doors = self.doors.iter().map(door).collect();
        builder.finished = self.finished;
        builder.waiting =
            self.waiting.into_iter().map(DraftRoom::restore).collect::<Option<_>>()?;
        builder.added = self.added.into_iter().map(Room).collect();
        Some(builder)
    }
}

impl DraftRoom {
    fn restore(self) -> Option<NewRoom> {
        let kind = self.kind.map(|kind| kind.parse()).transpose().ok()?;
        let name = self.name.map(|name| name.replace(char::is_control, " "));
        let is_sound = (-MOST_STOREYS..=MOST_STOREYS).contains(&self.storey);
        is_sound.then_some(NewRoom { kind, name, rise: self.storey })
    }
}
