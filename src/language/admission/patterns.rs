//! How many phrases command words stand for, found without spelling them out.

use std::mem;

use crate::engine::fold;
use crate::language::{Limit, Vocabulary};

/// The lists that are tried against every word that is typed.
const SPELLING: [&str; 7] = [
    "elisions",
    "endings",
    "pronoun-endings",
    "adverb-endings",
    "respellings",
    "sounds",
    "keyboard",
];
/// A rule counts once more for each time that it is this long, in bytes.
const RULE: usize = 20;
/// So does a phrase.
const PHRASE: usize = 200;

pub fn count(words: &Vocabulary) -> Result<usize, Limit> {
    let mut total = 0;
    for entry in &words.entries {
        if SPELLING.contains(&entry.id.as_str()) {
            Limit::SpellingRules.allows(entry.items().map(|rule| 1 + rule.len() / RULE).sum())?;
        }
        if entry.id == "respellings" {
            // Each is applied to what the last has made, so their growth multiplies.
            Limit::SpellingRules
                .allows(entry.items().map(growth).fold(1, usize::saturating_mul))?;
        }
        for pattern in entry.items() {
            let phrases = phrases(pattern);
            Limit::PatternLength.allows(pattern.len())?;
            Limit::Pattern.allows(phrases)?;
            total += phrases * (1 + pattern.len() / PHRASE);
        }
    }
    Ok(total)
}

fn growth(rule: &str) -> usize {
    let rule = fold(rule);
    let (from, to) = rule.split_once(':').unwrap_or_default();
    to.trim().len().div_ceil(from.trim().len().max(1)).max(1)
}

fn phrases(pattern: &str) -> usize {
    /// How many came before an open bracket, and how many its finished alternatives make.
    struct Group {
        before: usize,
        alternatives: usize,
    }
    let (mut open, mut current) = (Vec::new(), 1_usize);
    // A bracket that is never closed still offers its choices.
    for mark in pattern.chars().chain(pattern.matches(['(', '[']).map(|_| ')')) {
        match mark {
            '(' | '[' => {
                let before = mem::replace(&mut current, 1);
                open.push(Group { before, alternatives: usize::from(mark == '[') });
            }
            '|' | ')' | ']' => {
                let Some(Group { before, alternatives }) = open.pop() else { continue };
                let alternatives = alternatives.saturating_add(mem::replace(&mut current, 1));
                match mark {
                    '|' => open.push(Group { before, alternatives }),
                    _ => current = before.saturating_mul(alternatives),
                }
            }
            _ => {}
        }
    }
    current
}

#[test]
fn choices_multiply_and_alternatives_add() {
    let counts = ["go", "(a|b[c]) [d|e]", "(a|b) (c|d", &"(a|b)".repeat(99)].map(phrases);
    assert_eq!(counts, [1, 9, 4, usize::MAX]);
}
