//! A vocabulary, indexed for one grammar.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::OnceLock;

use super::pattern::{self, GAP};
use super::sense::{Role, Sense};
use super::spelling::Spelled;
use super::typos::Speller;
use super::words;
use crate::engine::{Grammar, fold};
use crate::language::{Place, Vocabulary};

pub type WordId = usize;

pub struct Phrase {
    pub head: Vec<WordId>,
    /// The words after a gap.
    pub tail: Vec<WordId>,
    pub written: String,
    pub sense: Arc<Sense>,
    pub layer: usize,
    /// Whether it comes first in its list.
    pub is_main: bool,
    pub place: Place,
}

#[derive(Default)]
struct Known {
    folded: String,
    /// The phrases that start with this word.
    opens: Vec<usize>,
    is_article: bool,
    is_in_noun: bool,
}

/// How a language's words are written, bent and mistyped.
#[derive(Default)]
pub struct Orthography {
    pub elisions: Vec<String>,
    pub endings: Vec<String>,
    pub pronoun_endings: Vec<String>,
    pub adverb_endings: Vec<String>,
    pub respellings: Vec<(String, String)>,
    pub sounds: Vec<(String, String)>,
    pub keyboard: Vec<String>,
}

#[derive(Default)]
pub struct Lexicon {
    phrases: Vec<Phrase>,
    words: Vec<Known>,
    ids: HashMap<String, WordId>,
    pub orthography: Orthography,
    speller: OnceLock<Speller>,
}

impl Lexicon {
    pub fn new(grammar: &Grammar, layers: &[Vocabulary]) -> Self {
        let mut lexicon = Self { orthography: Orthography::new(layers), ..Self::default() };
        for (layer, vocabulary) in layers.iter().enumerate() {
            let senses =
                |entry| Sense::of(entry, grammar).into_iter().map(move |s| (entry, Arc::new(s)));
            for (entry, sense) in vocabulary.entries.iter().flat_map(senses) {
                for (index, text) in entry.items().flat_map(pattern::expand).enumerate() {
                    let (head, tail) = text.split_once(GAP).unwrap_or((&text, ""));
                    let written = head.split_whitespace().chain(tail.split_whitespace());
                    let phrase = Phrase {
                        head: lexicon.learn(head),
                        tail: lexicon.learn(tail),
                        written: written.collect::<Vec<_>>().join(" "),
                        sense: Arc::clone(&sense),
                        layer,
                        is_main: index == 0,
                        place: entry.place.clone(),
                    };
                    lexicon.add(phrase);
                }
            }
        }
        lexicon
    }

    fn learn(&mut self, text: &str) -> Vec<WordId> {
        let mut ids = Vec::new();
        for piece in text.split_whitespace() {
            // Most pieces are a word that is known already, and folded as it stands.
            match self.find(piece) {
                Some(id) => ids.push(id),
                None => {
                    let words = words::split(piece, &self.orthography.elisions);
                    ids.extend(words.into_iter().map(|word| self.learn_word(word.folded)));
                }
            }
        }
        ids
    }

    fn learn_word(&mut self, folded: String) -> WordId {
        *self.ids.entry(folded).or_insert_with_key(|folded| {
            self.words.push(Known { folded: folded.clone(), ..Known::default() });
            self.words.len() - 1
        })
    }

    fn add(&mut self, phrase: Phrase) {
        let Some(&first) = phrase.head.first() else { return };
        match *phrase.sense {
            Sense::Role(Role::Articles) if phrase.len() == 1 => self.words[first].is_article = true,
            Sense::Noun(_) => phrase.head.iter().for_each(|&id| self.words[id].is_in_noun = true),
            _ => {}
        }
        self.words[first].opens.push(self.phrases.len());
        self.phrases.push(phrase);
    }

    pub fn find(&self, folded: &str) -> Option<WordId> {
        self.ids.get(folded).copied()
    }

    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        self.phrases.iter()
    }

    pub fn starting_with(&self, word: WordId) -> impl Iterator<Item = &Phrase> {
        self.words[word].opens.iter().map(|&index| &self.phrases[index])
    }

    /// What a word means on its own.
    pub fn senses(&self, word: WordId) -> impl Iterator<Item = &Sense> {
        self.starting_with(word).filter(|phrase| phrase.len() == 1).map(|phrase| &*phrase.sense)
    }

    pub fn is_article(&self, word: &Spelled) -> bool {
        word.exact().is_some_and(|id| self.words[id].is_article)
    }

    /// Whether the word adds nothing that the game could use.
    pub fn is_idle(&self, word: &Spelled) -> bool {
        let is_idle = |sense: &Sense| matches!(sense, Sense::Role(Role::Filler | Role::OtherWords));
        word.number.is_none() && word.exact().is_none_or(|id| self.senses(id).all(is_idle))
    }

    pub fn is_in_noun(&self, word: WordId) -> bool {
        self.words[word].is_in_noun
    }

    /// Built at the first misspelling, so that a clean line does not pay for it.
    pub fn speller(&self) -> &Speller {
        let words = self.words.iter().map(|known| known.folded.as_str());
        self.speller.get_or_init(|| Speller::new(words, &self.orthography))
    }
}

impl Phrase {
    pub fn len(&self) -> usize {
        self.head.len() + self.tail.len()
    }
}

impl Orthography {
    fn new(layers: &[Vocabulary]) -> Self {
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
