//! The languages on offer, and which one a tag or a name asks for.

use std::sync::Arc;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};

use super::{Folder, Language, Tag, Vocabulary};
use crate::engine::fold;

#[derive(Clone, Debug)]
pub struct Catalogue {
    /// A translator's folders come first, so that they can reword a shipped language.
    folders: Vec<Arc<Folder>>,
}

impl Catalogue {
    /// The vocabulary file that names languages. Every language's is understood at all times.
    pub const NAMES: &str = "languages";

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
        let names = Vocabulary::read(own.filter_map(|folder| folder.words(Self::NAMES)));
        let name = names.list(&format!("noun-{tag}")).next();
        name.map_or_else(|| tag.to_string(), str::to_owned)
    }

    /// Every language's words for languages, and for changing language, with one language's first.
    pub fn names(&self, first: &Tag) -> Vocabulary {
        let (own, others): (Vec<_>, Vec<_>) = self.folders.iter().partition(|f| f.tag == *first);
        Vocabulary::read(own.into_iter().chain(others).filter_map(|f| f.words(Self::NAMES)))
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
