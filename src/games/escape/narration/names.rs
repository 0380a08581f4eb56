//! What the game's nouns are called.

use super::super::rules::{Item, Room};
use crate::engine::{Arg, Direction, Line};

pub fn name(noun: &str) -> Line {
    noun.parse().map_or_else(|_| own_line("noun", noun), Direction::name)
}

impl Room {
    pub fn name(self) -> Line {
        name(self.as_ref())
    }
}

impl Item {
    pub fn name(self) -> Line {
        if self.is_usual() {
            name(self.as_ref())
        } else {
            Line::new(format!("dawn-thing-{}", self.as_ref()))
        }
    }
}

/// A noun's own message of a family, such as `escape-take-coat`.
pub fn own_line(family: &str, noun: impl AsRef<str>) -> Line {
    Line::new(["escape", family, noun.as_ref()].join("-"))
}

/// A line that is given the `room`.
pub fn about(id: &'static str, room: Room) -> Line {
    Line::new(id).with("room", room.name())
}

pub fn listed(nouns: impl IntoIterator<Item = impl AsRef<str>>) -> Arg {
    Arg::and(nouns.into_iter().map(|noun| name(noun.as_ref())))
}
