//! What can be wrong with a house file.

use super::super::plan::{FEWEST_ROOMS, LONGEST_NAME, MOST_ROOMS, MOST_STOREYS};
use crate::engine::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1.
    pub line: usize,
    pub(super) problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Key,
    Kind,
    Room,
    Value,
}

impl Fault {
    pub fn cause(&self) -> Line {
        let line = |name: &str| Line::new(format!("house-fault-{name}"));
        let about = |name: &str, word: &str| line(name).with("word", quote(word));
        match &self.problem {
            Problem::NotUnicode => line("not-unicode"),
            Problem::Syntax => line("syntax"),
            Problem::CurlyQuotes => line("curly-quotes"),
            Problem::OddSpace => line("odd-space"),
            Problem::Repeated(key) => about("repeated", key),
            Problem::Unknown(expected, word, nearest) => {
                let name = match expected {
                    Expected::Key => "unknown-key",
                    Expected::Kind => "unknown-kind",
                    Expected::Room => "unknown-room",
                    Expected::Value => "unknown-value",
                };
                about(name, word).with("other", quote(nearest))
            }
            Problem::Shape(key, example) => about("shape", key).with("example", *example),
            Problem::BelowRooms(key) => about("below-rooms", key),
            Problem::Size(count) => line("size")
                .with("count", *count)
                .with("least", FEWEST_ROOMS)
                .with("most", MOST_ROOMS),
            Problem::NoKind(room) => about("no-kind", room),
            Problem::BadKey(key) => about("bad-key", key).with("most", LONGEST_NAME),
            Problem::BadName => line("bad-name").with("most", LONGEST_NAME),
            Problem::BadStorey => line("bad-storey").with("most", MOST_STOREYS),
            Problem::Clash(name, room) => about("clash", name).with("other", quote(room)),
            Problem::OwnDoor(room) => about("own-door", room),
            Problem::WallTaken(room, way) => about("wall-taken", room).with("other", quote(way)),
            Problem::CutOff(room, main) => about("cut-off", room).with("other", quote(main)),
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
