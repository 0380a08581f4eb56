//! What the game's nouns are called.

use super::super::rules::{Clue, Dog, Room, Spot, Toy};
use crate::engine::Line;

pub fn name(noun: &str) -> Line {
    (noun.parse().ok().map(Room::name))
        .or(noun.parse().ok().map(Toy::name))
        .or(noun.parse().ok().map(Dog::name))
        .or(Spot::find(noun).map(Spot::name))
        .unwrap_or_else(|| Line::new("typed").with("words", noun))
}

pub trait Named {
    fn name(self) -> Line;
}

impl Named for Room {
    fn name(self) -> Line {
        Line::new(format!("shoe-room-{}", self.as_ref()))
    }
}

impl Named for Spot {
    fn name(self) -> Line {
        Line::new(format!("shoe-spot-{}", self.id))
    }
}

impl Named for Toy {
    fn name(self) -> Line {
        Line::new(format!("shoe-toy-{}", self.as_ref()))
    }
}

impl Named for Dog {
    fn name(self) -> Line {
        Line::new(format!("shoe-dog-{}", self.as_ref()))
    }
}

impl Clue {
    pub fn line(self) -> Line {
        Line::new(format!("shoe-clue-{}", self.feature.as_ref())).with("present", self.is_present)
    }
}
