//! Direct keys, by the names that a browser gives them.

use crate::engine::Direction::{
    East, North, Northeast, Northwest, South, Southeast, Southwest, West,
};
use crate::engine::Key;
use crate::frontend::keys::direct_key;

pub fn named(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowUp" => Key::Direction(North),
        "ArrowDown" => Key::Direction(South),
        "ArrowRight" => Key::Direction(East),
        "ArrowLeft" => Key::Direction(West),
        "Home" => Key::Direction(Northwest),
        "PageUp" => Key::Direction(Northeast),
        "End" => Key::Direction(Southwest),
        "PageDown" => Key::Direction(Southeast),
        "Clear" => Key::Centre,
        "Enter" => Key::Enter,
        "Backspace" => Key::Backspace,
        "Escape" => Key::Escape,
        _ => direct_key(name.parse().ok()?),
    })
}
