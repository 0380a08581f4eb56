//! What can be wrong with a file.

use crate::engine::{Flaw, Line};

/// How much of what was typed is said back.
const LONGEST_QUOTE: usize = 40;
/// In bytes. The largest real save is about a fiftieth of this.
pub const LARGEST_FILE: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub file: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    CutShort,
    /// Not well formed, at this line.
    Syntax(usize),
    /// Well formed, but not something that the game could have written.
    Impossible,
    Flawed(Flaw),
    Foreign,
    Newer,
    TooLarge,
    DiskFull,
    Forbidden,
    NotAFile,
    NoFolder,
    /// A browser's storage is full, or shut to the page.
    Browser,
    /// In the system's own words.
    System(String),
}

impl Fault {
    pub fn on_reading(&self) -> Line {
        self.line("file-unread")
    }

    pub fn on_writing(&self) -> Line {
        self.line("file-unwritten")
    }

    fn line(&self, id: &'static str) -> Line {
        let cause = match &self.cause {
            Cause::CutShort => Line::new("cause-cut-short"),
            Cause::Syntax(line) => Line::new("cause-syntax").with("line", *line),
            Cause::Impossible => Line::new("cause-impossible"),
            Cause::Flawed(flaw) => flaw.cause(),
            Cause::Foreign => Line::new("cause-foreign"),
            Cause::Newer => Line::new("cause-newer"),
            Cause::TooLarge => Line::new("cause-too-large").with("megabytes", LARGEST_FILE >> 20),
            Cause::DiskFull => Line::new("cause-disk-full"),
            Cause::Forbidden => Line::new("cause-forbidden"),
            Cause::NotAFile => Line::new("cause-not-a-file"),
            Cause::NoFolder => Line::new("cause-no-folder"),
            Cause::Browser => Line::new("page-cause-storage"),
            Cause::System(words) => Line::new("cause-system").with("words", words.as_str()),
        };
        Line::new(id).with("file", self.file.as_str()).with("cause", cause)
    }
}

/// The start of words that a message complains of.
pub fn quote(words: &str) -> String {
    words.chars().take(LONGEST_QUOTE).collect()
}
