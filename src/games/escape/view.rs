//! What the player can know, as data.

use serde_json::{Value, json};
use strum::VariantArray;

use super::narration::shared;
use super::request::go;
use super::rules::{Escape, Item, Room};
use crate::engine::{Line, Mark, Picture, PlanRoom, RoomState, Shown, ids, those};

/// Each room's column and row in the picture.
const SQUARES: [(Room, u32, u32); 8] = [
    (Room::FamilyRoom, 2, 2),
    (Room::MasterBedroom, 2, 1),
    (Room::Closet, 3, 1),
    (Room::Foyer, 1, 2),
    (Room::Kitchen, 4, 2),
    (Room::DiningRoom, 4, 1),
    (Room::Study, 2, 3),
    (Room::Basement, 3, 3),
];

impl Shown for Escape {
    /// The `state` of the `--json` protocol.
    fn view(&self) -> Value {
        let position = &self.position;
        let exits = position.room.exits().iter().map(|(way, room)| (way.as_ref(), room.as_ref()));
        let mut view = json!({
            "room": position.room.as_ref(),
            "exits": Value::from_iter(exits),
            "items": ids(position.item_in(position.room)),
            "carrying": ids(position.carried()),
            "moves": self.moves,
        });
        if let Some(him) = position.hunter {
            view["hidden"] = position.hidden.into();
            view["him"] =
                json!({ "room": him.room.as_ref(), "next": him.next.as_ref(), "in": him.delay });
        }
        view
    }

    fn picture(&self) -> Picture {
        let position = &self.position;
        let is_entered = |room: Room| self.seen.contains(&room);
        // In `hunted` she is told his room after every move.
        let heard_in = position.hunter.map(|hunter| hunter.room);
        let is_known = |&(room, ..): &(Room, u32, u32)| {
            is_entered(room) || room.neighbours().any(is_entered) || heard_in == Some(room)
        };
        let rooms = SQUARES.into_iter().filter(is_known).map(|(room, column, row)| {
            let has_item = is_entered(room) && position.item_in(room).is_some();
            let state = match room {
                _ if room == position.room => RoomState::Here,
                _ if has_item => RoomState::Visited,
                _ if is_entered(room) => RoomState::SearchedOut,
                _ => RoomState::Glimpsed,
            };
            let marks = those([
                (Mark::YOU, room == position.room),
                (Mark("him"), room == position.his_room()),
                (Mark("item"), has_item),
                (Mark("way-out"), room == Room::Foyer),
            ]);
            (room, PlanRoom { name: room.name(), walk: go(room), column, row, state, marks })
        });
        Picture::plan(rooms.collect(), Room::adjoins)
    }

    fn glance(&self) -> Vec<Line> {
        let position = &self.position;
        let things = [position.carried().len(), Item::VARIANTS.len()];
        shared::glance(position.room.name(), things, self.moves, position.hidden)
    }

    fn progress(&self) -> Line {
        Line::new("escape-progress").with("moves", self.moves)
    }
}
