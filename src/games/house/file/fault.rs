//! What can be wrong with a house file.

use strum::AsRefStr;

use super::super::plan::{FEWEST_ROOMS, LONGEST_NAME, MOST_ROOMS, MOST_STOREYS};
use crate::engine::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1.
    pub line: usize,
    pub(super) problem: Problem,
}

/// Each is told by the message `house-fault-NAME`.
#[derive(Clone, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Problem {
    NotUnicode,
    Syntax,
    CurlyQuotes,
    OddSpace,
    Repeated(String),
    /// The word, and the nearest of those that could stand there.
    Unknown(Expected, String, String),
    /// A key, and an example of its value.
    Shape(&'static str, &'static str),
    /// A key of the whole house, among the rooms.
    BelowRooms(String),
    Size(usize),
    NoKind(String),
    BadKey(String),
    BadName,
    BadStorey,
    /// The name, and the room that already has it.
    Clash(String, String),
    OwnDoor(String),
    /// The room, and a direction that it already has a door in.
    WallTaken(String, String),
    /// The room, and one that it cannot be reached from.
    CutOff(String, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Expected {
    Key,
    Kind,
    Room,
    Value,
}

impl Fault {
    pub fn cause(&self) -> Line {
        use Problem::*;
        let line = Line::new(match &self.problem {
            Unknown(expected, ..) => format!("house-fault-unknown-{}", expected.as_ref()),
            problem => format!("house-fault-{}", problem.as_ref()),
        });
        match &self.problem {
            NotUnicode | Syntax | CurlyQuotes | OddSpace => line,
            Repeated(word) | BelowRooms(word) | NoKind(word) | OwnDoor(word) => {
                line.with("word", quote(word))
            }
            Unknown(_, word, other)
            | Clash(word, other)
            | WallTaken(word, other)
            | CutOff(word, other) => line.with("word", quote(word)).with("other", quote(other)),
            Shape(key, example) => line.with("word", quote(key)).with("example", *example),
            Size(count) => {
                line.with("count", *count).with("least", FEWEST_ROOMS).with("most", MOST_ROOMS)
            }
            BadKey(key) => line.with("word", quote(key)).with("most", LONGEST_NAME),
            BadName => line.with("most", LONGEST_NAME),
            BadStorey => line.with("most", MOST_STOREYS),
        }
    }

    /// With its file and its line.
    pub fn in_file(&self, file: &str) -> Line {
        let line = Line::new("house-fault").with("file", file).with("line", self.line.to_string());
        line.with("cause", self.cause())
    }
}

fn quote(word: &str) -> String {
    word.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect()
}
