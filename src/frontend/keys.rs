//! What a typed character, or a browser's name for a key, means as a direct key.

use crate::engine::Direction::{
    East, North, Northeast, Northwest, South, Southeast, Southwest, West,
};
use crate::engine::Key;

/// A digit counts by its place on the number pad.
pub fn direct_key(character: char) -> Key {
    match character {
        '1' => Key::Direction(Southwest),
        '2' => Key::Direction(South),
        '3' => Key::Direction(Southeast),
        '4' => Key::Direction(West),
        '5' => Key::Centre,
        '6' => Key::Direction(East),
        '7' => Key::Direction(Northwest),
        '8' => Key::Direction(North),
        '9' => Key::Direction(Northeast),
        letter => Key::Letter(letter.to_lowercase().next().unwrap_or(letter)),
    }
}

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
        _ if let Some(Ok(number)) = name.strip_prefix('F').map(str::parse) => Key::Function(number),
        _ => direct_key(name.parse().ok()?),
    })
}
