//! Completing what is being typed.

use itertools::Itertools;

use crate::engine::fold;

/// Where the longest run of last words that begins any phrase starts, and the phrases it begins.
pub fn complete(typed: &str, phrases: &[String]) -> (usize, Vec<String>) {
    let later_words = typed.match_indices(' ').map(|(at, _)| at + 1).filter(|at| *at < typed.len());
    let folded: Vec<String> = phrases.iter().map(|phrase| fold(phrase)).collect();
    let completions = |start: usize| {
        let beginning = fold(typed.get(start..)?);
        let begun = phrases.iter().zip(&folded).filter(|(_, it)| it.starts_with(&beginning));
        let found: Vec<String> = begun.map(|(phrase, _)| phrase).unique().cloned().collect();
        (!found.is_empty()).then_some((start, found))
    };
    [0].into_iter().chain(later_words).find_map(completions).unwrap_or_default()
}

#[test]
fn completion_ignores_case_and_accents_and_prefers_more_words() {
    let phrases = ["dining room", "rooster", "Küche", "Küche"].map(String::from);
    assert_eq!(complete("go DINING r", &phrases), (3, vec!["dining room".into()]));
    assert_eq!(complete("geh in die ku", &phrases), (11, vec!["Küche".into()]));
    assert_eq!(complete("", &phrases).1.len(), 3);
    assert_eq!(complete("xyzzy ", &phrases), (0, vec![]));
}
