//! The languages on offer, and which one a tag or a name asks for.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};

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
        let mut tags: Vec<Tag> = self.folders.iter().map(|folder| folder.tag.clone()).collect();
        tags.sort();
        tags.dedup();
        tags
    }

    /// What a language calls itself.
    pub fn name(&self, tag: &Tag) -> String {
        let own = self.folders.iter().filter(|folder| folder.tag == *tag);
        let names = Vocabulary::read(own.filter_map(|folder| folder.words(NAMES)));
        let name = names.list(&format!("noun-{tag}")).next();
        name.map_or_else(|| tag.to_string(), str::to_owned)
    }

    /// Every language's words for languages, and for changing language, with one language's first.
    pub fn names(&self, first: &Tag) -> Vocabulary {
        let (own, others): (Vec<_>, Vec<_>) = self.folders.iter().partition(|f| f.tag == *first);
        let read = |folders: Vec<&Arc<Folder>>| {
            Vocabulary::read(folders.into_iter().filter_map(|folder| folder.words(NAMES)))
        };
        // Nothing else in that file may reach into another language.
        let nouns: BTreeSet<String> = self.tags().iter().map(|tag| format!("noun-{tag}")).collect();
        let is_about_languages =
            |entry: &Entry| entry.id == "verb-language" || nouns.contains(&entry.id);
        let mut names = read(own);
        names.entries.extend(read(others).entries.into_iter().filter(is_about_languages));
        names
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
        let mut wanted = vec![tag.clone()];
        for fallback in [Tag::from_parts(tag.language, None, None, &[]), Self::source()] {
            if !wanted.contains(&fallback) {
                wanted.push(fallback);
            }
        }
        let with_tag = |tag| self.folders.iter().filter(move |folder| folder.tag == tag).cloned();
        Language::new(tag.clone(), wanted.into_iter().flat_map(with_tag))
    }
}
