//! A vocabulary, indexed for one grammar.
//!
//! Its patterns stand for ten thousand phrases, of which a line needs a few. So only the words are
//! learned at the start, and a word's phrases are spelled out when it is first typed.

mod collisions;
mod orthography;
mod pattern;
mod sense;
mod typos;
mod words;

pub use collisions::{Collision, collisions};
pub use sense::{Role, Sense, Trust};
pub use typos::{Guess, WordId};
pub use words::{Pause, Word};

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::engine::Grammar;
use crate::language::{Entry, Vocabulary};
use orthography::Orthography;
use pattern::Expansion;
use typos::Speller;

/// One entry of the vocabulary, in one of its senses.
pub struct List {
    pub sense: Sense,
    pub layer: usize,
    entry: Entry,
}

pub struct Phrase {
    pub head: Vec<WordId>,
    /// The words after a gap.
    pub tail: Vec<WordId>,
    pub written: String,
    pub list: Arc<List>,
}

#[derive(Default)]
struct Known {
    /// The lists in which a phrase starts with this word, and where in each its pattern is.
    opens: SmallVec<[(usize, usize); 1]>,
    phrases: OnceLock<Vec<Phrase>>,
    is_in_noun: bool,
}

pub struct Lexicon {
    lists: Vec<Arc<List>>,
    /// By folded spelling. A word's id is its place here.
    words: IndexMap<String, Known, FxBuildHasher>,
    /// What the vocabulary writes with capitals, accents or hyphens, as words.
    spellings: FxHashMap<String, Vec<WordId>>,
    pub orthography: Orthography,
    speller: OnceLock<Speller>,
}

impl Lexicon {
    pub fn new(grammar: &Grammar, layers: &[Vocabulary]) -> Self {
        let mut lexicon = Self {
            lists: Vec::new(),
            words: IndexMap::with_capacity_and_hasher(4096, FxBuildHasher),
            spellings: FxHashMap::default(),
            orthography: Orthography::new(layers),
            speller: OnceLock::new(),
        };
        for (layer, vocabulary) in layers.iter().enumerate() {
            for entry in &vocabulary.entries {
                for sense in Sense::of(entry, grammar) {
                    lexicon.add(List { sense, layer, entry: entry.clone() });
                }
            }
        }
        lexicon
    }

    fn add(&mut self, list: List) {
        let is_noun = matches!(list.sense, Sense::Noun(_));
        for (offset, pattern) in list.entry.items_from(0) {
            let source = (self.lists.len(), offset);
            pattern::for_each_word(pattern, &mut |piece, is_first| {
                self.learn(piece, |known, index| {
                    known.is_in_noun |= is_noun;
                    if is_first && index == 0 && known.opens.last() != Some(&source) {
                        known.opens.push(source);
                    }
                });
            });
        }
        self.lists.push(Arc::new(list));
    }

    /// Gives `note` each word of the piece, and its place in it: "qu'est-ce" has three.
    fn learn(&mut self, piece: &str, mut note: impl FnMut(&mut Known, usize)) {
        if let Some(known) = self.words.get_mut(piece) {
            return note(known, 0);
        } else if piece.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return note(self.words.entry(piece.to_owned()).or_default(), 0);
        } else if !self.spellings.contains_key(piece) {
            let words = self.split(piece).into_iter().map(|word| {
                let entry = self.words.entry(word.folded);
                (entry.index(), entry.or_default()).0
            });
            self.spellings.insert(piece.to_owned(), words.collect());
        }
        for (index, &id) in self.spellings[piece].iter().enumerate() {
            note(&mut self.words[id], index);
        }
    }

    fn ids<'a>(&'a self, text: &'a str) -> impl Iterator<Item = WordId> + 'a {
        text.split_whitespace().flat_map(|piece| {
            let plain = self.find(piece);
            let spelled = self.spellings.get(piece).filter(|_| plain.is_none());
            plain.into_iter().chain(spelled.into_iter().flatten().copied())
        })
    }

    fn phrase(&self, text: &str, list: &Arc<List>) -> Phrase {
        let (head, tail) = text.split_once(pattern::GAP).unwrap_or((text, ""));
        let written: Vec<_> = head.split_whitespace().chain(tail.split_whitespace()).collect();
        Phrase {
            head: self.ids(head).collect(),
            tail: self.ids(tail).collect(),
            written: written.join(" "),
            list: Arc::clone(list),
        }
    }

    pub fn split(&self, line: &str) -> Vec<Word> {
        words::split(line, &self.orthography.elisions)
    }

    pub fn find(&self, folded: &str) -> Option<WordId> {
        self.words.get_index_of(folded)
    }

    pub fn lists(&self) -> impl Iterator<Item = &Arc<List>> {
        self.lists.iter()
    }

    /// The first is the one that the game suggests.
    pub fn phrases<'a>(&'a self, list: &'a Arc<List>) -> impl Iterator<Item = Phrase> + 'a {
        let texts = list.entry.items().flat_map(pattern::expand);
        texts.map(|text| self.phrase(&text, list)).filter(|phrase| !phrase.head.is_empty())
    }

    pub fn starting_with(&self, word: WordId) -> impl Iterator<Item = &Phrase> {
        let spell_out = |&(list, offset): &(usize, usize)| {
            let list = &self.lists[list];
            let mut texts =
                Expansion::of(list.entry.items_from(offset).next().unwrap_or_default().1);
            let is_own = move |piece: &str| self.ids(piece).next() == Some(word);
            std::iter::from_fn(move || Some(self.phrase(texts.next_with(is_own)?, list)))
        };
        let known = &self.words[word];
        known.phrases.get_or_init(|| known.opens.iter().flat_map(spell_out).collect()).iter()
    }

    /// What a word means on its own.
    pub fn senses(&self, word: WordId) -> impl Iterator<Item = &Sense> {
        self.starting_with(word).filter(|phrase| phrase.len() == 1).map(Phrase::sense)
    }

    pub fn is_in_noun(&self, word: WordId) -> bool {
        self.words[word].is_in_noun
    }

    /// The speller is built at the first misspelling, so that a clean line does not pay for it.
    pub fn guess(&self, typed: &str) -> Vec<Guess> {
        let build = || Speller::new(self.words.keys().map(String::as_str), &self.orthography);
        self.speller.get_or_init(build).guess(typed, &self.orthography)
    }
}

impl Phrase {
    pub fn len(&self) -> usize {
        self.head.len() + self.tail.len()
    }

    pub fn sense(&self) -> &Sense {
        &self.list.sense
    }
}
