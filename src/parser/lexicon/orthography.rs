//! How a language's words are written, bent and mistyped.

use crate::engine::fold;
use crate::language::Vocabulary;

pub struct Orthography {
    pub elisions: Vec<String>,
    pub endings: Vec<String>,
    pub pronoun_endings: Vec<String>,
    pub adverb_endings: Vec<String>,
    pub respellings: Vec<(String, String)>,
    pub sounds: Vec<(String, String)>,
    pub keyboard: Vec<String>,
}

impl Orthography {
    pub fn new(layers: &[Vocabulary]) -> Self {
        let list = |id: &str| -> Vec<String> {
            let own = layers.iter().map(|layer| layer.list(id).map(fold).collect::<Vec<_>>());
            own.into_iter().find(|items| !items.is_empty()).unwrap_or_default()
        };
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
            respellings: pairs("respellings"),
            sounds: pairs("sounds"),
            keyboard: list("keyboard"),
        }
    }
}
