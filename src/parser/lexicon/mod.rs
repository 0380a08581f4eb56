//! A vocabulary, indexed for one grammar.
//!
//! Its patterns stand for ten thousand phrases, of which a line needs a few. So only the words are
//! learned at the start, and a word's phrases are spelled out when it is first typed.

mod collisions;
mod orthography;
mod sense;
mod typos;
mod words;

pub use collisions::{Collision, collisions};
pub use orthography::Orthography;
pub use sense::{Role, Scope, Sense, Trust};
pub use typos::{Guess, WordId};
pub use words::{OPENING_MARK, Pause, QUESTION_MARKS, Word};

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use string_interner::StringInterner;
use string_interner::backend::StringBackend;

use crate::engine::Grammar;
use crate::language::pattern::{self, Expansion};
use crate::language::{Entry, Vocabulary};
use typos::Speller;

const MOST_GUESSES: usize = 8;

/// One entry of the vocabulary, in one of its senses.
pub struct List {
    pub sense: Sense,
    pub scope: Scope,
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

/// A pattern in which a phrase starts with a word.
#[derive(PartialEq)]
struct Opening {
    word: WordId,
    list: u32,
    offset: u32,
}

/// The phrases that start with one word.
struct Started {
    all: Vec<Phrase>,
    /// Which of them are that word alone.
    lone: Vec<usize>,
}

pub struct Lexicon {
    pub lists: Vec<Arc<List>>,
    /// By folded spelling.
    words: StringInterner<StringBackend<WordId>, FxBuildHasher>,
    /// What the vocabulary writes with capitals, accents or hyphens, as words.
    spellings: FxHashMap<String, Vec<WordId>>,
    openings: Vec<Opening>,
    in_nouns: FxHashSet<WordId>,
    /// For each word, the phrases that start with it.
    phrases: Vec<OnceLock<Box<Started>>>,
    pub orthography: Orthography,
    speller: OnceLock<Speller>,
    alphabetical: OnceLock<Vec<String>>,
}

impl Lexicon {
    pub fn new(grammar: &Grammar, layers: &[Vocabulary]) -> Self {
        let mut lexicon = Self {
            lists: Vec::new(),
            words: StringInterner::with_capacity_and_hasher(4096, FxBuildHasher),
            openings: Vec::new(),
            in_nouns: FxHashSet::default(),
            phrases: Vec::new(),
            spellings: FxHashMap::default(),
            orthography: Orthography::new(layers),
            speller: OnceLock::new(),
            alphabetical: OnceLock::new(),
        };
        for (layer, vocabulary) in layers.iter().enumerate() {
            for entry in &vocabulary.entries {
                for sense in Sense::of(entry, grammar) {
                    let scope = sense.scope(entry, grammar);
                    lexicon.add(List { sense, scope, layer, entry: entry.clone() });
                }
            }
        }
        lexicon.phrases.resize_with(lexicon.words.len(), OnceLock::new);
        lexicon
    }

    fn add(&mut self, list: List) {
        for (offset, pattern) in list.entry.items_from(0) {
            pattern::for_each_word(pattern, &mut |piece, is_first| {
                let word = self.learn(piece);
                if let Sense::Noun(_) = list.sense {
                    let words: Vec<WordId> = self.ids(piece).collect();
                    self.in_nouns.extend(words);
                }
                let (list, offset) = (self.lists.len() as u32, offset as u32);
                let first = word.filter(|_| is_first);
                self.openings.extend(first.map(|word| Opening { word, list, offset }));
            });
        }
        self.lists.push(Arc::new(list));
    }

    /// Learns the words of a piece, and returns the first: "qu'est-ce" has three.
    fn learn(&mut self, piece: &str) -> Option<WordId> {
        if piece.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Some(self.words.get_or_intern(piece));
        } else if !self.spellings.contains_key(piece) {
            let words = self.split(piece).into_iter();
            let ids = words.map(|word| self.words.get_or_intern(word.folded)).collect();
            self.spellings.insert(piece.to_owned(), ids);
        }
        self.spellings[piece].first().copied()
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
        self.words.get(folded)
    }

    pub fn has_word_starting(&self, start: &str) -> bool {
        let sort =
            || self.words.iter().map(|(_, word)| word.to_owned()).sorted_unstable().collect();
        let words = self.alphabetical.get_or_init(sort);
        let next = words.partition_point(|word| word.as_str() < start);
        words.get(next).is_some_and(|word| word.starts_with(start))
    }

    /// The first is the one that the game suggests.
    pub fn phrases<'a>(&'a self, list: &'a Arc<List>) -> impl Iterator<Item = Phrase> + 'a {
        let texts = list.entry.items().flat_map(pattern::expand);
        texts.map(|text| self.phrase(&text, list)).filter(|phrase| !phrase.head.is_empty())
    }

    /// The words that the game suggests for such a sense.
    pub fn plainest(&self, is_wanted: impl Fn(&Sense) -> bool) -> Option<String> {
        let mut lists = self.lists.iter().filter(|list| is_wanted(&list.sense));
        Some(lists.find_map(|list| self.phrases(list).next())?.written)
    }

    pub fn starting_with(&self, word: WordId) -> impl Iterator<Item = &Phrase> {
        self.started(word).all.iter()
    }

    fn started(&self, word: WordId) -> &Started {
        let spell_out = |opening: &Opening| {
            let (list, offset) = (&self.lists[opening.list as usize], opening.offset as usize);
            let mut texts =
                Expansion::of(list.entry.items_from(offset).next().unwrap_or_default().1);
            let is_own = move |piece: &str| self.ids(piece).next() == Some(word);
            std::iter::from_fn(move || Some(self.phrase(texts.next_with(is_own)?, list)))
        };
        self.phrases[word].get_or_init(|| {
            let openings = self.openings.iter().filter(|opening| opening.word == word).dedup();
            let all: Vec<Phrase> = openings.flat_map(spell_out).collect();
            let lone = (0..all.len()).filter(|&at| all[at].len() == 1).collect();
            Box::new(Started { all, lone })
        })
    }

    /// What a word means on its own.
    pub fn senses(&self, word: WordId) -> impl Iterator<Item = &Sense> {
        let Started { all, lone } = self.started(word);
        lone.iter().map(|&at| all[at].sense())
    }

    pub fn is_in_noun(&self, word: WordId) -> bool {
        self.in_nouns.contains(&word)
    }

    /// The likeliest first. The speller is built at the first misspelling, so that a clean line does not pay for it.
    pub fn guess(&self, typed: &str) -> Vec<Guess> {
        let build = || Speller::new(self.words.iter().map(|(_, word)| word), &self.orthography);
        let spelling = |word| self.words.resolve(word).unwrap_or_default();
        let mut guesses = self.speller.get_or_init(build).guess(typed, spelling, &self.orthography);
        guesses.sort_by_key(|guess| Reverse((guess.trust, self.is_in_noun(guess.word))));
        guesses.truncate(MOST_GUESSES);
        guesses
    }
}

impl Phrase {
    /// Whether it is what its noun is called, and not just another word for it.
    pub fn is_own_name(&self) -> bool {
        self.list.entry.names().is_some()
    }

    pub fn len(&self) -> usize {
        self.head.len() + self.tail.len()
    }

    pub fn sense(&self) -> &Sense {
        &self.list.sense
    }
}
