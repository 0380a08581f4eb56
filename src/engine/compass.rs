//! The eight directions, and distances along them.

use std::ops::Add;

use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString, VariantArray};

use super::{Kind, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, AsRefStr, EnumString, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    North,
    South,
    East,
    West,
    Northeast,
    Northwest,
    Southeast,
    Southwest,
}

impl Direction {
    /// Every game knows the directions as nouns of this kind.
    pub const KIND: Kind = Kind("direction");

    pub fn offset(self) -> Offset {
        let (north, east) = match self {
            Self::North => (1, 0),
            Self::South => (-1, 0),
            Self::East => (0, 1),
            Self::West => (0, -1),
            Self::Northeast => (1, 1),
            Self::Northwest => (1, -1),
            Self::Southeast => (-1, 1),
            Self::Southwest => (-1, -1),
        };
        Offset { north, east }
    }

    pub fn times(self, steps: i32) -> Offset {
        let Offset { north, east } = self.offset();
        Offset { north: north * steps, east: east * steps }
    }

    pub fn name(self) -> Line {
        Line::new(format!("direction-{}", self.as_ref()))
    }
}

/// Where something is from the player, in squares or rooms. South and west are negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    pub north: i32,
    pub east: i32,
}

impl Offset {
    /// How far it reaches that way. A diagonal counts both of its halves.
    pub fn along(self, direction: Direction) -> i32 {
        self.north * direction.offset().north + self.east * direction.offset().east
    }

    /// The number of steps, when a diagonal counts as one.
    pub fn distance(self) -> u32 {
        self.north.unsigned_abs().max(self.east.unsigned_abs())
    }
}

impl Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            north: self.north.saturating_add(other.north),
            east: self.east.saturating_add(other.east),
        }
    }
}
