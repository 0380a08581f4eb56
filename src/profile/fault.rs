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
    /// This line, at least, was saved in an older encoding.
    NotUnicode(usize),
    Repeated(usize),
    /// Well formed, but not something that the game could have written.
    Impossible,
    ImpossibleAt(usize),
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
    /// A translation's file with a second extension.
    Misnamed,
    /// A translation's file in a subfolder that is not read.
    Misplaced,
    NoTranslation,
    FolderTooLarge,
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
        Line::new(id).with("file", self.file.as_str()).with("cause", self.cause.line())
    }
}

impl Cause {
    pub fn line(&self) -> Line {
        let megabytes = |id| Line::new(id).with("megabytes", LARGEST_FILE >> 20);
        match self {
            Cause::NotUnicode(line) => Line::new("cause-not-unicode").with("line", *line),
            Cause::Repeated(line) => Line::new("cause-repeated").with("line", *line),
            Cause::ImpossibleAt(line) => Line::new("cause-impossible-at").with("line", *line),
            Cause::Misnamed => Line::new("cause-misnamed"),
            Cause::Misplaced => Line::new("cause-misplaced"),
            Cause::NoTranslation => Line::new("cause-no-translation"),
            Cause::FolderTooLarge => megabytes("cause-folder-too-large"),
            Cause::CutShort => Line::new("cause-cut-short"),
            Cause::Syntax(line) => Line::new("cause-syntax").with("line", *line),
            Cause::Impossible => Line::new("cause-impossible"),
            Cause::Flawed(flaw) => flaw.cause(),
            Cause::Foreign => Line::new("cause-foreign"),
            Cause::Newer => Line::new("cause-newer"),
            Cause::TooLarge => megabytes("cause-too-large"),
            Cause::DiskFull => Line::new("cause-disk-full"),
            Cause::Forbidden => Line::new("cause-forbidden"),
            Cause::NotAFile => Line::new("cause-not-a-file"),
            Cause::NoFolder => Line::new("cause-no-folder"),
            Cause::Browser => Line::new("page-cause-storage"),
            Cause::System(words) => Line::new("cause-system").with("words", words.as_str()),
        }
    }
}

/// The start of words that a message complains of.
pub fn quote(words: &str) -> String {
    words.chars().take(LONGEST_QUOTE).collect()
}
