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

/// Each is told by the message `cause-NAME`.
#[derive(Clone, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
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
        let line = Line::new(format!("cause-{}", self.as_ref()));
        match self {
            Self::Syntax(at)
            | Self::NotUnicode(at)
            | Self::Repeated(at)
            | Self::ImpossibleAt(at) => line.with("line", *at),
            Self::TooLarge(most) => line.with("megabytes", most >> 20),
            Self::FolderTooLarge => line.with("megabytes", LARGEST_FILE >> 20),
            Self::TooMany(most) => line.with("most", *most),
            Self::System(words) => line.with("words", words.as_str()),
            Self::Flawed(flaw) => flaw.cause(),
            Self::Browser => Line::new("page-cause-storage"),
            _ => line,
        }
    }
}

/// The start of words that a message complains of.
pub fn quote(words: &str) -> String {
    words.chars().take(LONGEST_QUOTE).collect()
}
