//! The vocabulary's shorthand: `(this|that)` and `[optional]`. Nothing else reads its brackets.

use super::Limit;

/// Marks where the object goes in a phrase such as `pick ... up`.
pub const GAP: &str = "...";

/// Enough for any real pattern, and little enough that a slip in a translation cannot hang the game.
const MOST_PHRASES: usize = Limit::Pattern.most();
const LONGEST: usize = Limit::PatternLength.most();

/// Every phrase that a pattern stands for. An optional part is first left out, so the first phrase
/// is the plainest.
pub struct Expansion<'a> {
    phrase: String,
    /// Each choice not yet taken: how much of the phrase comes before it, and what is left to read.
    choices: Vec<(usize, &'a str)>,
    steps: usize,
}

impl<'a> Expansion<'a> {
    pub fn of(pattern: &'a str) -> Self {
        let mut choices = Vec::with_capacity(16);
        choices.extend((pattern.len() <= LONGEST).then_some((0, pattern)));
        Self { phrase: String::with_capacity(64), choices, steps: 0 }
    }

    /// The next phrase whose first word is wanted. Others are given up as soon as that word is read.
    pub fn next_with(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
        let Self { phrase, choices, steps } = self;
        'choice: while *steps < MOST_PHRASES {
            let (kept, mut rest) = choices.pop()?;
            *steps += 1;
            phrase.truncate(kept);
            loop {
                let at = rest.bytes().position(is_mark).unwrap_or(rest.len());
                phrase.push_str(&rest[..at]);
                let mark = rest.as_bytes().get(at).copied();
                let start = phrase.trim_ascii_start();
                let first = start.bytes().position(|byte| byte <= b' ').map(|end| &start[..end]);
                if first.or(mark.is_none().then_some(start)).is_some_and(|word| !is_wanted(word)) {
                    continue 'choice;
                }
                let Some(mark) = mark else { return Some(phrase) };
                rest = &rest[at + 1..];
                if matches!(mark, b'(' | b'[') {
                    let first = choices.len();
                    let later = alternatives(rest).skip(usize::from(mark == b'('));
                    choices.extend(later.map(|(start, _)| (phrase.len(), &rest[start..])));
                    choices[first..].reverse();
                }
                if matches!(mark, b'|' | b'[') {
                    rest = &rest[until(rest, |_| false)..];
                }
            }
        }
        None
    }
}

pub fn expand(pattern: &str) -> impl Iterator<Item = String> {
    let mut expansion = Expansion::of(pattern);
    std::iter::from_fn(move || expansion.next_with(|_| true).map(str::to_owned))
}

/// Visits each word of a pattern, and says whether a phrase can start with it. Unlike [`expand`],
/// this takes time by the pattern's length, and not by the number of its phrases.
pub fn for_each_word(pattern: &str, visit: &mut impl FnMut(&str, bool)) {
    if pattern.len() <= LONGEST {
        walk(pattern, true, visit);
    }
}

/// Reads to the end of one alternative. Returns whether the next word can still be the first.
fn walk(mut rest: &str, mut is_first: bool, visit: &mut impl FnMut(&str, bool)) -> bool {
    loop {
        let plain = rest.bytes().position(|b| b <= b' ' || is_mark(b)).unwrap_or(rest.len());
        let end = plain + until(&rest[plain..], |byte| byte <= b' ' || byte == b'|');
        let (piece, after) = rest.split_at(end);
        match (plain < end).then_some(plain) {
            None if piece.is_empty() || piece == GAP => {}
            None => visit(piece, std::mem::take(&mut is_first)),
            Some(0) if until(&piece[1..], |_| false) + 2 == piece.len() => {
                let inside = &piece[1..];
                let is_optional = is_first && piece.starts_with('[');
                let ends = alternatives(inside).map(|(_, text)| walk(text, is_first, visit));
                is_first = ends.fold(is_optional, |any, is_first| any | is_first);
            }
            // Brackets within a word: "busc(ar|a|o)".
            Some(_) => {
                let (mut forms, was_first) = (Expansion::of(piece), std::mem::take(&mut is_first));
                while let Some(form) = forms.next_with(|_| true) {
                    is_first |= walk(form, was_first, visit);
                }
            }
        }
        match after.bytes().next() {
            Some(..=b' ') => rest = &after[1..],
            _ => return is_first,
        }
    }
}

pub struct Measure {
    pub phrases: usize,
    /// Whether every bracket has its partner, and every bar its brackets.
    pub is_balanced: bool,
}

/// Found without spelling the phrases out. A bracket that is never closed still offers its choices.
pub fn measure(mut rest: &str) -> Measure {
    let mut whole = Measure { phrases: 1, is_balanced: true };
    while let Some(at) = rest.bytes().position(is_mark) {
        let mark = rest.as_bytes()[at];
        rest = &rest[at + 1..];
        if !matches!(mark, b'(' | b'[') {
            whole.is_balanced = false;
            continue;
        }
        let mut choices = usize::from(mark == b'[');
        for choice in alternatives(rest).map(|(_, text)| measure(text)) {
            choices = choices.saturating_add(choice.phrases);
            whole.is_balanced &= choice.is_balanced;
        }
        let end = until(rest, |_| false);
        whole.phrases = whole.phrases.saturating_mul(choices);
        whole.is_balanced &= rest[end..].starts_with(if mark == b'[' { ']' } else { ')' });
        rest = rest.get(end + 1..).unwrap_or_default();
    }
    whole
}

/// Each alternative and where it starts, in the text that follows an opening bracket.
fn alternatives(inside: &str) -> impl Iterator<Item = (usize, &str)> {
    let from = |start: usize| (start, &inside[start..][..until(&inside[start..], |b| b == b'|')]);
    std::iter::successors(Some(from(0)), move |(start, text)| {
        let end = start + text.len();
        inside[end..].starts_with('|').then(|| from(end + 1))
    })
}

/// The length up to the first such byte outside brackets, or to the end of the group.
fn until(text: &str, is_end: impl Fn(u8) -> bool) -> usize {
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        match byte {
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth -= 1,
            _ => return depth == 0 && is_end(byte),
        }
        depth < 0
    });
    end.unwrap_or(text.len())
}

fn is_mark(byte: u8) -> bool {
    matches!(byte, b'(' | b')' | b'[' | b']' | b'|')
}

#[test]
fn brackets_nest_and_the_plainest_phrase_is_first() {
    assert!(
        expand("(a|b[c]) [d|e]")
            .eq(["a ", "a d", "a e", "b ", "b d", "b e", "bc ", "bc d", "bc e"])
    );
    assert_eq!(expand(&"(a|b)".repeat(40)).count(), MOST_PHRASES);
}

#[test]
fn words_are_found_without_their_phrases() {
    let mut words = Vec::new();
    for_each_word("[a b] (c(d|e)|f) ... g", &mut |word, is_first| {
        words.push(if is_first { word.to_uppercase() } else { word.to_owned() });
    });
    assert_eq!(words, ["A", "b", "CD", "CE", "F", "g"]);
}

#[test]
fn choices_multiply_and_alternatives_add() {
    let patterns = ["go", "(a|b[c]) [d|e]", "(a|b) (c|d", &"(a|b)".repeat(99)];
    assert_eq!(patterns.map(|it| measure(it).phrases), [1, 9, 4, usize::MAX]);
}

#[test]
fn every_short_pattern_is_measured_as_it_expands() {
    let mut patterns = vec![String::new()];
    for _ in 0..6 {
        let longer =
            |start: &String| "a()[]|".chars().map(|last| format!("{start}{last}")).collect();
        patterns = patterns.iter().map(longer).collect::<Vec<Vec<_>>>().concat();
        for pattern in &patterns {
            let (measured, spelled) = (measure(pattern), expand(pattern).count());
            assert!(measured.phrases >= spelled, "{pattern}");
            assert!(measured.phrases == spelled || !measured.is_balanced, "{pattern}");
        }
    }
    let balanced =
        ["(a|[b]) c", "(a", "a)", "(a]", "[(a])", "a|b"].map(|it| measure(it).is_balanced);
    assert_eq!(balanced, [true, false, false, false, false, false]);
}
