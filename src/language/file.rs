//! One Fluent file, and places in it.

use std::borrow::Cow;
use std::sync::Arc;

/// The subfolder that holds what players type.
pub const WORDS: &str = "words";
/// The vocabulary file that names languages. Every language's is understood at all times.
pub const NAMES: &str = "languages";

#[derive(Clone, Debug)]
pub(super) struct File {
    /// Both are decoded only when they are read. A start needs few of the built-in files, and the
    /// others then never come into memory.
    path: Cow<'static, [u8]>,
    bytes: Cow<'static, [u8]>,
}

impl File {
    pub fn new(path: String, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self { path: path.into_bytes().into(), bytes: bytes.into() }
    }

    pub fn built_in(path: &'static [u8], bytes: &'static [u8]) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }

    /// From the folder, with forward slashes: `shoe.ftl` or `words/shoe.ftl`.
    pub fn path(&self) -> &str {
        str::from_utf8(&self.path).unwrap_or_default()
    }

    pub fn is_at(&self, path: &str) -> bool {
        *self.path == *path.as_bytes()
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap_or_default()
    }

    /// Finds the lines that slices of the text are on, when asked for them from top to bottom.
    pub fn places(&self) -> impl FnMut(&str) -> Place {
        let (text, mut reached) = (self.text(), 0);
        let mut place = Place { file: self.path().into(), line: 1 };
        move |piece| {
            let offset = offset_in(text, piece);
            if let Some(passed) = text.as_bytes().get(reached..offset) {
                place.line += passed.iter().filter(|byte| **byte == b'\n').count();
                reached = offset;
            }
            place.clone()
        }
    }

    /// What a vocabulary file is about: `shoe` for `words/shoe.ftl`.
    pub fn topic(&self) -> Option<&str> {
        Self::topic_of(self.path())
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

/// `piece` must be a slice of the text, as the names in its syntax tree are.
pub(super) fn offset_in(text: &str, piece: &str) -> usize {
    (piece.as_ptr() as usize).saturating_sub(text.as_ptr() as usize)
}
