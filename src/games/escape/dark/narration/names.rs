//! What the mode's nouns are called.

use super::super::rules::{Cover, Dark, Hiding, Landmark, Way};
use crate::engine::Line;
use crate::games::house::{Flooring, House, Room};

pub fn way_name(house: &House, way: Way) -> Line {
    match way {
        Way::Compass(direction) => direction.name(),
        Way::Up => Line::new("dark-way-up"),
        Way::Down => Line::new("dark-way-down"),
        Way::Door(room) => house.name(room),
    }
}

pub fn cover_name(cover: Cover) -> Line {
    Line::new(format!("dark-cover-{}", cover.as_ref()))
}

pub fn cover(game: &Dark, room: Room, hiding: Hiding) -> Line {
    cover_name(game.house[room].kind.cover(hiding))
}

pub fn landmark_name(landmark: Landmark) -> Line {
    Line::new(format!("dark-landmark-{}", landmark.as_ref()))
}

pub fn floor_name(floor: Flooring) -> Line {
    Line::new(format!("dark-floor-{}", floor.as_ref()))
}

/// A line about a room, with its floor and its landmark.
pub fn about(house: &House, id: &'static str, room: Room) -> Line {
    let kind = house[room].kind;
    let line = house.about(id, room).with("floor", floor_name(kind.floor()));
    line.with("landmark", landmark_name(kind.landmark()))
}
