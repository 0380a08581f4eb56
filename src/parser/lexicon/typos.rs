//! Which known words an unknown one may have been meant as.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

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

#[derive(Default)]
pub struct Speller {
    words: Vec<Shape>,
    by_sound: HashMap<String, Vec<WordId>>,
    by_length: BTreeMap<usize, Vec<WordId>>,
}

struct Shape {
    letters: Vec<char>,
    /// A bit for each letter present, which rules most words out without measuring them.
    mask: u32,
}

impl Shape {
    fn of(word: &str) -> Self {
        let mask = word.chars().fold(0, |mask, letter| mask | 1 << (letter as u32 % 32));
        Self { letters: word.chars().collect(), mask }
    }
}

impl Speller {
    /// Takes the words in the order of their ids.
    pub fn new<'a>(words: impl Iterator<Item = &'a str>, orthography: &Orthography) -> Self {
        let mut speller = Self::default();
        for (id, word) in words.enumerate() {
            speller.words.push(Shape::of(word));
            speller.by_length.entry(word.chars().count()).or_default().push(id);
            speller.by_sound.entry(sound(word, orthography)).or_default().push(id);
        }
        speller
    }

    pub fn guess(&self, typed: &str, orthography: &Orthography) -> Vec<Guess> {
        let shape = Shape::of(typed);
        if shape.letters.len() < 2 {
            return Vec::new();
        }
        let is_whole_word = |word: &WordId| self.words[*word].letters.len() > 2;
        let alike = self.by_sound.get(&sound(typed, orthography)).into_iter().flatten().copied();
        let alike = alike.filter(is_whole_word).map(|word| (word, Trust::Likely));
        let (length, allowed) = (shape.letters.len(), slips_allowed(shape.letters.len()));
        let near = self.by_length.range(length - allowed..=length + allowed);
        let slip =
            |&word: &WordId| Some((word, slip(&shape, &self.words[word], &orthography.keyboard)?));
        let slips = near.flat_map(|(_, words)| words).filter_map(slip).sorted_unstable();
        let guesses = alike.chain(slips).map(|(word, trust)| Guess { word, trust });
        guesses.unique_by(|guess| guess.word).collect()
    }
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
fn slip(typed: &Shape, known: &Shape, keyboard: &[String]) -> Option<Trust> {
    let (a, b) = (&typed.letters, &known.letters);
    let allowed = slips_allowed(a.len().min(b.len()));
    let is_near = a.len().abs_diff(b.len()) <= allowed
        && (typed.mask ^ known.mask).count_ones() as usize <= 2 * allowed;
    if !is_near || b.first().is_none_or(char::is_ascii_digit) {
        return None;
    }
    let start = a.iter().zip(b).take_while(|(x, y)| x == y).count();
    let (a_rest, b_rest) = (&a[start..], &b[start..]);
    let end = a_rest.iter().rev().zip(b_rest.iter().rev()).take_while(|(x, y)| x == y).count();
    let is_likely = match (&a_rest[..a_rest.len() - end], &b_rest[..b_rest.len() - end]) {
        ([w, x], [y, z]) if w == z && x == y => true,
        _ if b.len() < 3 => return None,
        ([], [_]) | ([_], []) => start > 0 || b.len() >= LONG,
        ([x], [y]) if a.len() >= 3 => start > 0 && (b.len() >= LONG || touch(*x, *y, keyboard)),
        _ if allowed == 2 && start > 0 && strsim::generic_damerau_levenshtein(a, b) <= 2 => true,
        _ => return None,
    };
    Some(if is_likely { Trust::Likely } else { Trust::Doubtful })
}

/// Whether two keys are side by side.
fn touch(x: char, y: char, keyboard: &[String]) -> bool {
    let mut pairs = keyboard.iter().flat_map(|row| row.chars().zip(row.chars().skip(1)));
    pairs.any(|pair| pair == (x, y) || pair == (y, x))
}
