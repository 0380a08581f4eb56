//! Direct keys, by the names that a browser gives them.

use crate::engine::Direction::{
    East, North, Northeast, Northwest, South, Southeast, Southwest, West,
};
use crate::engine::Key;

/// A digit counts by its place on the number pad.
pub fn named(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowUp" | "8" => Key::Direction(North),
        "ArrowDown" | "2" => Key::Direction(South),
        "ArrowRight" | "6" => Key::Direction(East),
        "ArrowLeft" | "4" => Key::Direction(West),
        "Home" | "7" => Key::Direction(Northwest),
        "PageUp" | "9" => Key::Direction(Northeast),
        "End" | "1" => Key::Direction(Southwest),
        "PageDown" | "3" => Key::Direction(Southeast),
        "Clear" | "5" => Key::Centre,
        "Enter" => Key::Enter,
        "Backspace" => Key::Backspace,
        "Escape" => Key::Escape,
        _ => Key::Letter(name.to_lowercase().parse().ok()?),
    })
}
