//! What the game's nouns are called.

use super::super::rules::{Item, Room};
use crate::engine::{Arg, Direction, Line};

pub fn name(noun: &str) -> Line {
    noun.parse().map_or_else(|_| Line::new(format!("escape-noun-{noun}")), Direction::name)
}

pub trait Named: AsRef<str> {
    fn name(&self) -> Line {
        name(self.as_ref())
    }

    /// Its own message of a family, such as `escape-take-coat`.
    fn line(&self, family: &str) -> Line {
        Line::new(format!("escape-{family}-{}", self.as_ref()))
    }
}

impl Named for Room {}
impl Named for Item {}

/// A line that is given the `room`.
pub fn about(id: &'static str, room: Room) -> Line {
    Line::new(id).with("room", room.name())
}

pub fn listed<'a, T: Named + 'a>(nouns: impl IntoIterator<Item = &'a T>) -> Arg {
    Arg::and(nouns.into_iter().map(Named::name))
}
