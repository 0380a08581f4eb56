//! The languages on offer, and which one a tag or a name asks for.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use itertools::Itertools;

use super::file::NAMES;
use super::{Entry, Folder, Language, Tag, Vocabulary};
use crate::engine::fold;

/// Any word of five to eight letters would parse, but no language has such a tag.
pub fn real_tag(text: &str) -> Option<Tag> {
    text.parse().ok().filter(|tag: &Tag| tag.language.as_str().len() <= 3)
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    /// A translator's folders come first, so that they can reword a shipped language.
    folders: Vec<Arc<Folder>>,
}

impl Catalogue {
    pub fn new(extra: Vec<Folder>) -> Self {
        Self { folders: extra.into_iter().chain(Folder::shipped()).map(Arc::new).collect() }
    }

    /// The language that has every message, and that all others fall back to.
    pub fn source() -> Tag {
        Tag::from_parts("en".parse().unwrap_or_default(), None, None, &[])
    }

    pub fn tags(&self) -> Vec<Tag> {
        self.folders.iter().map(|folder| folder.tag.clone()).sorted().dedup().collect()
    }

    /// What a language calls itself.
    pub fn name(&self, tag: &Tag) -> String {
        let names = self.names_in(|own| own == tag);
        let name = names.list(&format!("noun-{tag}")).next();
        name.map_or_else(|| tag.to_string(), str::to_owned)
    }

    /// Every language's words for languages, and for changing language, with one language's first.
    pub fn names(&self, first: &Tag) -> Vocabulary {
        // Nothing else in that file may reach into another language.
        let nouns: BTreeSet<String> = self.tags().iter().map(|tag| format!("noun-{tag}")).collect();
        let is_about_languages =
            |entry: &Entry| entry.id == "verb-language" || nouns.contains(&entry.id);
        let mut names = self.names_in(|tag| tag == first);
        let others = self.names_in(|tag| tag != first);
        names.entries.extend(others.entries.into_iter().filter(is_about_languages));
        names
    }

    fn names_in(&self, is_wanted: impl Fn(&Tag) -> bool) -> Vocabulary {
        let folders = self.folders.iter().filter(|folder| is_wanted(&folder.tag));
        Vocabulary::read(folders.filter_map(|folder| folder.words(NAMES)))
    }

    /// Takes `es`, `es-MX`, `es_MX.UTF-8`, or the language's name in any language.
    pub fn find(&self, wanted: &str) -> Option<Tag> {
        self.find_by_tag(wanted.trim()).or_else(|| {
            let (names, wanted) = (self.names(&Self::source()), fold(wanted.trim()));
            let is_named =
                |tag: &Tag| names.list(&format!("noun-{tag}")).any(|n| fold(n) == wanted);
            self.tags().into_iter().find(is_named)
        })
    }

    fn find_by_tag(&self, locale: &str) -> Option<Tag> {
        let wanted: Tag = locale.split(['.', '@']).next()?.parse().ok()?;
        let tags = self.tags();
        let found = negotiate_languages(&[wanted], &tags, None, NegotiationStrategy::Lookup);
        found.first().map(|&tag| tag.clone())
    }

    /// `pt-BR` falls back to `pt`, and then to the source language.
    pub fn open(&self, tag: &Tag) -> Language {
        let wanted = [tag.clone(), Tag::from_parts(tag.language, None, None, &[]), Self::source()];
        let with_tag = |tag| self.folders.iter().filter(move |folder| folder.tag == tag).cloned();
        Language::new(tag.clone(), wanted.into_iter().unique().flat_map(with_tag))
    }
}
