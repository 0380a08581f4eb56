//! How many phrases command words stand for, and whether they keep within their limits.

use crate::engine::fold;
use crate::language::pattern::measure;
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
            Limit::PatternLength.allows(pattern.len())?;
            let phrases = measure(pattern).phrases;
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
