//! A language's files, built in or supplied by a translator.

use include_dir::{Dir, include_dir};

use super::admission::admit;
use super::file::{self, File};
use super::{Finding, Tag};
use crate::engine::Line;

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

#[derive(Clone, Debug)]
pub struct Folder {
    pub tag: Tag,
    pub(super) files: Vec<File>,
    pub(super) shipped: bool,
    /// The messages that were left out.
    pub(super) refusals: Vec<Finding>,
    /// Where a translator's folder is, and why any of its files was left out.
    pub location: String,
    pub unread: Vec<Line>,
}

impl Folder {
    pub const WORDS: &str = file::WORDS;

    /// A translator's folder, from each file's path and text.
    pub fn new(tag: Tag, files: impl IntoIterator<Item = (String, String)>) -> Self {
        let (files, refusals) = admit(files.into_iter());
        Self { refusals, shipped: false, ..Self::trusted(tag, files) }
    }

    fn trusted(tag: Tag, files: Vec<File>) -> Self {
        let (refusals, location, unread) = Default::default();
        Self { tag, files, shipped: true, refusals, location, unread }
    }

    /// The first thing that was left out, for a player who has not run the check.
    pub(super) fn complaint(&self) -> Option<Line> {
        let refusal = self.refusals.first().map(|finding| {
            Line::new("translation-fault")
                .with("file", &*finding.place.file)
                .with("line", finding.place.line.to_string())
                .with("problem", finding.describe())
        });
        let fault = self.unread.first().cloned().or(refusal)?;
        Some(Line::new("translation-faults").with("fault", fault).with("folder", &*self.location))
    }

    pub fn shipped() -> impl Iterator<Item = Self> {
        SHIPPED.dirs().filter_map(|dir| {
            let files = dir.files().chain(dir.dirs().flat_map(Dir::files)).filter_map(|file| {
                let path = file.path().as_os_str().as_encoded_bytes();
                Some(File::built_in(path.get(dir.path().as_os_str().len() + 1..)?, file.contents()))
            });
            let tag = dir.path().to_str()?.parse().ok()?;
            Some(Self::trusted(tag, files.collect()))
        })
    }

    pub(super) fn messages(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| file.topic().is_none())
    }

    pub(super) fn words(&self, topic: &str) -> Option<&File> {
        let path = format!("{}/{topic}.ftl", Self::WORDS);
        self.files.iter().find(|file| file.is_at(&path))
    }
}
