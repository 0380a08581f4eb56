//! What the player can know, as data.

use serde_json::{Value, json};

use super::narration::names::Named;
use super::rules::Room::{self, *};
use super::rules::{SPOTS_PER_ROOM, Shoe};
use crate::engine::{Line, Mark, Picture, PlanRoom, RoomState, ids};

/// Each storey row by row, with the far end of the stairs.
const DOWNSTAIRS: [[Option<Room>; 3]; 4] = [
    [None, Some(Hallway), None],
    [Some(Garage), Some(Foyer), Some(CoveredEntry)],
    [Some(PowderRoom), Some(LivingRoom), Some(Garden)],
    [Some(Kitchen), Some(DiningRoom), Some(CoveredTerrace)],
];
const UPSTAIRS: [[Option<Room>; 3]; 4] = [
    [Some(MasterCloset), Some(MasterBathroom), None],
    [Some(YourCloset), Some(MasterBedroom), Some(GuestSuite)],
    [Some(YourBedroom), Some(Hallway), Some(CommonBathroom)],
    [Some(LaundryRoom), Some(Foyer), Some(LinenCloset)],
];

/// The `state` of the `--json` protocol.
pub fn json(game: &Shoe) -> Value {
    json!({
        "room": game.room.as_ref(),
        "exits": ids(game.room.exits()),
        "seconds": game.time(),
        "hearts": game.hearts,
        "score": game.final_time(),
        "carrying": ids(&game.carrying),
        "toys": ids(game.toy_here()),
        "dog": game.visit.is_here(),
        "looks": game.looks_in(game.room),
        "found": game.is_found(),
    })
}

pub fn picture(game: &Shoe) -> Picture {
    let storey = if game.room.is_upstairs() { UPSTAIRS } else { DOWNSTAIRS };
    let cells = (1..).zip(storey).flat_map(|(row, rooms)| {
        (1..).zip(rooms).filter_map(move |(column, room)| Some((room?, column, row)))
    });
    let is_entered = |room: &Room| game.glimpsed.contains(room);
    let known = cells.filter(|(room, ..)| is_entered(room) || room.exits().iter().any(is_entered));
    let rooms = known.map(|(room, column, row)| {
        let state = match room {
            _ if room == game.room => RoomState::Here,
            _ if game.looks_in(room) == SPOTS_PER_ROOM => RoomState::SearchedOut,
            _ if is_entered(&room) => RoomState::Visited,
            _ => RoomState::Glimpsed,
        };
        let marks = Mark::those([
            (Mark::You, room == game.room),
            (Mark::Dog, room == game.room && game.visit.is_here()),
            (Mark::Toy, is_entered(&room) && game.lying.contains_key(&room)),
            (Mark::Bin, game.visited.contains(&room) && room.has_bin()),
        ]);
        (room, PlanRoom { name: room.name(), column, row, state, marks })
    });
    Picture::plan(rooms.collect(), |room, other| room.exits().contains(&other))
}

pub fn glance(game: &Shoe) -> Vec<Line> {
    let mut phrases = vec![
        game.room.name(),
        Line::new("shoe-score").with("score", game.time()),
        Line::new("shoe-glance-hearts").with("count", game.hearts),
    ];
    let toys = game.carrying.len();
    phrases.extend((toys > 0).then(|| Line::new("shoe-glance-toys").with("count", toys)));
    phrases
}
