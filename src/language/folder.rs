//! A language's files, built in or supplied by a translator.

use std::borrow::Cow;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::Tag;

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

#[derive(Clone, Debug)]
pub struct Folder {
    pub tag: Tag,
    pub(super) files: Vec<File>,
    pub(super) shipped: bool,
}

#[derive(Clone, Debug)]
pub(super) struct File {
    /// From the folder, with forward slashes: `shoe.ftl` or `words/shoe.ftl`.
    pub path: String,
    /// Decoded only when it is read: a start needs few of the built-in files.
    bytes: Cow<'static, [u8]>,
}

impl Folder {
    /// The subfolder that holds what players type.
    pub const WORDS: &str = "words";

    /// A translator's folder, from each file's path and text.
    pub fn new(tag: Tag, files: impl IntoIterator<Item = (String, String)>) -> Self {
        // Fluent silently drops a message that is indented with a tab.
        let file = |(path, text): (String, String)| {
            let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', "    ");
            let text = text.replace(|c: char| c.is_control() && c != '\n', " ");
            File { path, bytes: text.into_bytes().into() }
        };
        Self { tag, files: files.into_iter().map(file).collect(), shipped: false }
    }

    pub fn shipped() -> impl Iterator<Item = Self> {
        SHIPPED.dirs().filter_map(|dir| {
            let files = dir.files().chain(dir.dirs().flat_map(Dir::files)).filter_map(|file| {
                let path = file.path().strip_prefix(dir.path()).ok()?.to_str()?.replace('\\', "/");
                Some(File { path, bytes: file.contents().into() })
            });
            let tag = dir.path().to_str()?.parse().ok()?;
            Some(Self { tag, files: files.collect(), shipped: true })
        })
    }

    pub(super) fn messages(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| file.topic().is_none())
    }

    pub(super) fn words(&self, topic: &str) -> Option<&File> {
        self.files.iter().find(|file| file.topic() == Some(topic))
    }
}

impl File {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap_or_default()
    }

    pub fn places(&self) -> Places<'_> {
        let place = Place { file: self.path.as_str().into(), line: 1 };
        Places { text: self.text(), offset: 0, place }
    }

    /// What a vocabulary file is about: `shoe` for `words/shoe.ftl`.
    pub fn topic(&self) -> Option<&str> {
        self.path.strip_prefix(Folder::WORDS)?.strip_prefix('/')?.strip_suffix(".ftl")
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
