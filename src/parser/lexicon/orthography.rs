//! How a language's words are written, bent, mistyped and ordered.

use crate::engine::fold;
use crate::language::Vocabulary;

pub struct Orthography {
    pub elisions: Vec<String>,
    pub endings: Vec<String>,
    pub pronoun_endings: Vec<String>,
    pub adverb_endings: Vec<String>,
    /// In lower case, with their accents.
    pub past_endings: Vec<String>,
    pub respellings: Vec<(String, String)>,
    pub sounds: Vec<(String, String)>,
    pub keyboard: Vec<String>,
    pub has_adjectives_after: bool,
    pub has_verbs_last: bool,
}

impl Orthography {
    pub fn new(layers: &[Vocabulary]) -> Self {
        let written = |id: &str| -> Vec<&str> {
            let own = layers.iter().map(|layer| layer.list(id).collect::<Vec<_>>());
            own.into_iter().find(|items| !items.is_empty()).unwrap_or_default()
        };
        let list = |id: &str| -> Vec<String> { written(id).into_iter().map(fold).collect() };
        let pairs = |id: &str| {
            let items = list(id);
            let pairs = items.iter().filter_map(|item| item.split_once(':'));
            let pairs = pairs.map(|(from, to)| (from.trim().to_owned(), to.trim().to_owned()));
            pairs.filter(|(from, _)| !from.is_empty()).collect()
        };
        Self {
            elisions: list("elisions"),
            endings: list("endings"),
            pronoun_endings: list("pronoun-endings"),
            adverb_endings: list("adverb-endings"),
            past_endings: written("past-endings").into_iter().map(str::to_lowercase).collect(),
            respellings: pairs("respellings"),
            sounds: pairs("sounds"),
            keyboard: list("keyboard"),
            has_adjectives_after: written("word-order").contains(&"adjectives after"),
            has_verbs_last: written("word-order").contains(&"verbs last"),
        }
    }
}
