//! The lists of words and phrases that players type, as the files give them.

use std::sync::Arc;

use fluent_syntax::ast::{self, PatternElement};

use super::Place;
use super::file::File;

/// No file can have an id that starts so.
const NAME_OF: &str = "=";

#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    pub entries: Vec<Entry>,
}

/// One message, or one of its attributes.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: String,
    pub attribute: Option<String>,
    pub place: Place,
    text: Arc<str>,
}

impl Vocabulary {
    pub(super) fn read<'a>(files: impl Iterator<Item = &'a File>) -> Self {
        let mut entries = Vec::new();
        for file in files {
            let mut place_of = file.places();
            let parsed = fluent_syntax::parser::parse_runtime(file.text());
            for entry in parsed.unwrap_or_else(|(partial, _)| partial).body {
                let ast::Entry::Message(message) = entry else { continue };
                let value = message.value.iter().map(|pattern| (None, pattern));
                let attributes = message.attributes.iter().map(|a| (Some(a.id.name), &a.value));
                entries.extend(value.chain(attributes).map(|(attribute, pattern)| Entry {
                    id: message.id.name.to_owned(),
                    attribute: attribute.map(str::to_owned),
                    place: place_of(attribute.unwrap_or(message.id.name)),
                    text: plain_text(pattern).into(),
                }));
            }
        }
        Self { entries }
    }

    /// The items of every message with this id.
    pub fn list(&self, id: &str) -> impl Iterator<Item = &str> {
        let plain = self.entries.iter().filter(move |e| e.id == id && e.attribute.is_none());
        plain.flat_map(Entry::items)
    }
}

impl Entry {
    /// What a noun of some kind is called. It may be the player's own text, so nothing in it is
    /// read as a pattern.
    pub fn name(noun: &str, kind: &str, name: &str) -> Self {
        let text = name.replace(['(', ')', '[', ']', '|', ',', '.'], " ").into();
        let place = Place { file: "".into(), line: 0 };
        Self { id: format!("{NAME_OF}{noun}"), attribute: Some(kind.to_owned()), place, text }
    }

    /// The noun, if it is such an entry.
    pub fn names(&self) -> Option<&str> {
        self.id.strip_prefix(NAME_OF)
    }

    pub fn is_about(&self, topic: &str) -> bool {
        std::path::Path::new(&*self.place.file).file_stem().is_some_and(|stem| stem == topic)
    }

    pub fn items(&self) -> impl Iterator<Item = &str> {
        self.items_from(0).map(|(_, item)| item)
    }

    /// The items from an offset on, each with the offset that finds it again.
    pub fn items_from(&self, mut offset: usize) -> impl Iterator<Item = (usize, &str)> {
        let items = self.text[offset..].split(',').map(move |item| {
            offset += item.len() + 1;
            (offset - item.len() - 1, item.trim())
        });
        items.filter(|(_, item)| !item.is_empty())
    }
}

fn plain_text(pattern: &ast::Pattern<&str>) -> String {
    let texts = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::TextElement { value } => Some(*value),
        PatternElement::Placeable { .. } => None,
    });
    texts.collect()
}
