//! What can be wrong with a file.

use crate::engine::{Flaw, Line};

/// How much of what was typed is said back.
const LONGEST_QUOTE: usize = 40;
/// In bytes. The largest real save is about a fiftieth of this.
pub const LARGEST_FILE: u64 = 1 << 20;
/// In bytes. It is more than a browser's storage holds.
pub const LARGEST_BACKUP: u64 = 16 << 20;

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
    /// It has more than so many bytes.
    TooLarge(u64),
    /// A backup holds more than so many things.
    TooMany(usize),
    Missing,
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
    /// Whether the file is past use by any version, as opposed to out of reach.
    pub fn is_damage(&self) -> bool {
        use Cause::*;
        matches!(self, CutShort | Syntax(_) | NotUnicode(_) | Impossible | ImpossibleAt(_))
            || matches!(self, Flawed(_) | Foreign)
    }

    pub fn line(&self) -> Line {
        let megabytes = |id, bytes: u64| Line::new(id).with("megabytes", bytes >> 20);
        match self {
            Self::NotUnicode(line) => Line::new("cause-not-unicode").with("line", *line),
            Self::Repeated(line) => Line::new("cause-repeated").with("line", *line),
            Self::ImpossibleAt(line) => Line::new("cause-impossible-at").with("line", *line),
            Self::Misnamed => Line::new("cause-misnamed"),
            Self::Misplaced => Line::new("cause-misplaced"),
            Self::NoTranslation => Line::new("cause-no-translation"),
            Self::FolderTooLarge => megabytes("cause-folder-too-large", LARGEST_FILE),
            Self::CutShort => Line::new("cause-cut-short"),
            Self::Syntax(line) => Line::new("cause-syntax").with("line", *line),
            Self::Impossible => Line::new("cause-impossible"),
            Self::Flawed(flaw) => flaw.cause(),
            Self::Foreign => Line::new("cause-foreign"),
            Self::Newer => Line::new("cause-newer"),
            Self::TooLarge(most) => megabytes("cause-too-large", *most),
            Self::TooMany(most) => Line::new("cause-too-many").with("most", *most),
            Self::Missing => Line::new("cause-missing"),
            Self::DiskFull => Line::new("cause-disk-full"),
            Self::Forbidden => Line::new("cause-forbidden"),
            Self::NotAFile => Line::new("cause-not-a-file"),
            Self::NoFolder => Line::new("cause-no-folder"),
            Self::Browser => Line::new("page-cause-storage"),
            Self::System(words) => Line::new("cause-system").with("words", words.as_str()),
        }
    }
}

/// The start of words that a message complains of.
pub fn quote(words: &str) -> String {
    words.chars().take(LONGEST_QUOTE).collect()
}
