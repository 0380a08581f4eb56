//! A mode whose levels tell one story. The levels themselves are data, in `levels/`.

use crate::engine::{Line, Setup, Tone};

/// Its messages start with its id: `ID-title`, `ID-premise`, `ID-level`, `ID-opening-N`,
/// `ID-ending-N` and, where a chapter closes, `ID-recap-N`.
#[derive(Clone, Copy, Debug)]
pub struct Ladder {
    pub id: &'static str,
    pub levels: u32,
}

impl Ladder {
    pub fn has(self, level: u32) -> bool {
        (1..=self.levels).contains(&level)
    }

    /// The setup's, or else the first.
    pub fn level_of(self, setup: &Setup) -> u32 {
        setup.level.filter(|level| self.has(*level)).unwrap_or(1)
    }

    pub fn line(self, name: &str) -> Line {
        Line::new(format!("{}-{name}", self.id))
    }

    /// `part` is "opening", "ending" or "recap".
    pub fn story(self, part: &str, level: u32) -> Line {
        self.line(&format!("{part}-{level}"))
    }

    /// As in "case 3".
    pub fn name(self, level: u32) -> Line {
        self.line("level").with("level", level)
    }

    pub fn heading(self, level: u32) -> Line {
        let line = Line::new("ladder-heading").with("level", self.name(level));
        line.with("count", self.levels).tone(Tone::Heading)
    }
}

/// The rows of a file in `levels/`, less its comments and its heading.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.skip(1).map(|line| line.split('\t').collect())
}
