//! One Fluent file, and places in it.

use std::borrow::Cow;
use std::sync::Arc;

/// The subfolder that holds what players type.
pub const WORDS: &str = "words";
/// The vocabulary file that names languages. Every language's is understood at all times.
pub const NAMES: &str = "languages";

#[derive(Clone, Debug)]
pub(super) struct File {
    /// From the folder, with forward slashes: `shoe.ftl` or `words/shoe.ftl`.
    pub path: String,
    /// Decoded only when it is read: a start needs few of the built-in files.
    bytes: Cow<'static, [u8]>,
}

impl File {
    pub fn new(path: String, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self { path, bytes: bytes.into() }
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap_or_default()
    }

    pub fn places(&self) -> Places<'_> {
        let place = Place { file: self.path.as_str().into(), line: 1 };
        Places { text: self.text(), offset: 0, place }
    }

    /// What a vocabulary file is about: `shoe` for `words/shoe.ftl`.
    pub fn topic(&self) -> Option<&str> {
        Self::topic_of(&self.path)
    }

    pub fn topic_of(path: &str) -> Option<&str> {
        path.strip_prefix(WORDS)?.strip_prefix('/')?.strip_suffix(".ftl")
    }
}

/// A line of one of a folder's files.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub file: Arc<str>,
    pub line: usize,
}

/// Finds the lines that pieces of a file are on, when asked for them from top to bottom.
pub(super) struct Places<'a> {
    text: &'a str,
    offset: usize,
    place: Place,
}

impl Places<'_> {
    /// `piece` must be a slice of the file's text, as the names in its syntax tree are.
    pub fn of(&mut self, piece: &str) -> Place {
        self.at((piece.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize))
    }

    pub fn at(&mut self, offset: usize) -> Place {
        if let Some(passed) = self.text.as_bytes().get(self.offset..offset) {
            self.place.line += passed.iter().filter(|byte| **byte == b'\n').count();
            self.offset = offset;
        }
        self.place.clone()
    }
}
