//! Which known words an unknown one may have been meant as.

use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::orthography::Orthography;
use super::sense::Trust;

/// From this many letters, one wrong letter seldom makes another real word.
const LONG: usize = 6;
/// From this many letters, two may be wrong.
const VERY_LONG: usize = 8;

pub type WordId = usize;

/// A known word that typed letters may be.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub word: WordId,
    pub trust: Trust,
}

/// Each word's outline, which rules most of them out without reading them.
pub struct Speller {
    /// With a hash of its [`sound`], in the order of those.
    by_sound: Vec<(u64, WordId)>,
    /// With its [`letter_set`], for each number of letters.
    by_length: Vec<Vec<(u32, WordId)>>,
}

impl Speller {
    /// Takes the words in the order of their ids.
    pub fn new<'a>(words: impl Iterator<Item = &'a str>, orthography: &Orthography) -> Self {
        let (mut by_sound, mut by_length) = (Vec::new(), Vec::new());
        for (id, word) in words.enumerate() {
            let length = word.chars().count();
            by_length.resize_with(by_length.len().max(length + 1), Vec::new);
            by_length[length].push((letter_set(word), id));
            by_sound.push((FxBuildHasher.hash_one(sound(word, orthography)), id));
        }
        by_sound.sort_unstable();
        Self { by_sound, by_length }
    }

    pub fn guess<'a>(
        &self,
        typed: &str,
        spelling: impl Fn(WordId) -> &'a str,
        orthography: &Orthography,
    ) -> Vec<Guess> {
        if typed.chars().count() < 2 {
            return Vec::new();
        }
        let heard = sound(typed, orthography);
        let is_alike = |word: &WordId| {
            spelling(*word).chars().count() > 2 && sound(spelling(*word), orthography) == heard
        };
        let alike = self.sounding_like(&heard).filter(is_alike).map(|word| (word, Trust::Likely));
        let slip = |word| Some((word, slip(typed, spelling(word), &orthography.keyboard)?));
        let slips = self.looking_like(typed).into_iter().filter_map(slip).sorted_unstable();
        let guesses = alike.chain(slips).map(|(word, trust)| Guess { word, trust });
        guesses.unique_by(|guess| guess.word).collect()
    }

    fn sounding_like(&self, heard: &str) -> impl Iterator<Item = WordId> {
        let hash = FxBuildHasher.hash_one(heard);
        let from = &self.by_sound[self.by_sound.partition_point(|(own, _)| *own < hash)..];
        from.iter().take_while(move |(own, _)| *own == hash).map(|(_, word)| *word)
    }

    /// A slip adds one letter at most, and loses one at most.
    fn looking_like(&self, typed: &str) -> Vec<WordId> {
        let (length, own) = (typed.chars().count(), letter_set(typed));
        let allowed = slips_allowed(length);
        let without_one = |set: u32| set & set.wrapping_sub(1);
        let is_few = |set| without_one(if allowed == 2 { without_one(set) } else { set }) == 0;
        let mut near = Vec::new();
        for words in self.by_length.iter().take(length + allowed + 1).skip(length - allowed) {
            for &(set, word) in words {
                if is_few(own & !set) && is_few(set & !own) {
                    near.push(word);
                }
            }
        }
        near
    }
}

/// A bit for each letter that it has.
fn letter_set(word: &str) -> u32 {
    word.chars().fold(0, |set, letter| set | 1 << (letter as u32 % 32))
}

fn slips_allowed(letters: usize) -> usize {
    if letters + 1 >= VERY_LONG { 2 } else { 1 }
}

/// A spelling that words which sound alike have in common.
fn sound(word: &str, orthography: &Orthography) -> String {
    let mut key = String::with_capacity(word.len());
    let mut rest = word;
    while let Some(letter) = rest.chars().next() {
        let mut rules = orthography.sounds.iter();
        let rule = rules
            .find(|(rule, _)| rule.as_bytes()[0] == rest.as_bytes()[0] && rest.starts_with(rule));
        let letter = &rest[..letter.len_utf8()];
        let (written, heard) = rule.map_or((letter, letter), |(written, heard)| (written, heard));
        if !key.ends_with(heard) {
            key.push_str(heard);
        }
        rest = &rest[written.len()..];
    }
    key
}

/// How likely it is that fingers made `typed` out of `known`.
fn slip(typed: &str, known: &str, keyboard: &[String]) -> Option<Trust> {
    let (a, b) = (Vec::from_iter(typed.chars()), Vec::from_iter(known.chars()));
    let allowed = slips_allowed(a.len().min(b.len()));
    if a.len().abs_diff(b.len()) > allowed || b.first().is_none_or(char::is_ascii_digit) {
        return None;
    }
    let start = a.iter().zip(&b).take_while(|(x, y)| x == y).count();
    let (a_rest, b_rest) = (&a[start..], &b[start..]);
    let end = a_rest.iter().rev().zip(b_rest.iter().rev()).take_while(|(x, y)| x == y).count();
    let is_likely = match (&a_rest[..a_rest.len() - end], &b_rest[..b_rest.len() - end]) {
        ([w, x], [y, z]) if w == z && x == y => true,
        _ if b.len() < 3 => return None,
        ([], [_]) | ([_], []) => start > 0 || b.len() >= LONG,
        ([x], [y]) if a.len() >= 3 => start > 0 && (b.len() >= LONG || touch(*x, *y, keyboard)),
        _ if allowed == 2 && start > 0 && strsim::damerau_levenshtein(typed, known) <= 2 => true,
        _ => return None,
    };
    Some(if is_likely { Trust::Likely } else { Trust::Doubtful })
}

/// Whether two keys are side by side.
fn touch(x: char, y: char, keyboard: &[String]) -> bool {
    let mut pairs = keyboard.iter().flat_map(|row| row.chars().zip(row.chars().skip(1)));
    pairs.any(|pair| pair == (x, y) || pair == (y, x))
}
