//! What the mode's nouns are called.

use super::super::rules::{Dark, Hiding, Way};
use crate::engine::Line;
use crate::games::house::{House, Room};

/// A message of a family, such as `dark-cover-sofa`.
pub fn worded(family: &str, id: impl AsRef<str>) -> Line {
    Line::new(format!("dark-{family}-{}", id.as_ref()))
}

pub fn way_name(house: &House, way: Way) -> Line {
    match way {
        Way::Compass(direction) => direction.name(),
        Way::Up => Line::new("dark-way-up"),
        Way::Down => Line::new("dark-way-down"),
        Way::Door(room) => house.name(room),
    }
}

pub fn cover(game: &Dark, room: Room, hiding: Hiding) -> Line {
    worded("cover", game.house[room].kind.cover(hiding))
}

/// A line about a room, with its floor and its landmark.
pub fn about(house: &House, id: &'static str, room: Room) -> Line {
    let kind = house[room].kind;
    let line = house.about(id, room).with("floor", worded("floor", kind.floor()));
    line.with("landmark", worded("landmark", kind.landmark()))
}
