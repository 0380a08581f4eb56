//! Plain text: lines as they are printed, and the completion of what is being typed.

use crate::engine::{Line, fold};
use crate::language::{Language, Register};

/// Each line on its own.
pub fn plain(language: &Language, lines: &[Line]) -> String {
    let text =
        |line| language.render(line, Register::default()).text.replace(char::is_control, " ");
    lines.iter().map(|line| text(line) + "\n").collect()
}

/// Where the longest run of last words that begins any phrase starts, and the phrases it begins.
pub fn complete(typed: &str, phrases: &[String]) -> (usize, Vec<String>) {
    let later_words = typed.match_indices(' ').map(|(at, _)| at + 1).filter(|at| *at < typed.len());
    let folded: Vec<String> = phrases.iter().map(|phrase| fold(phrase)).collect();
    let completions = |start: usize| {
        let beginning = fold(typed.get(start..)?);
        let mut found = Vec::new();
        for (phrase, folded) in phrases.iter().zip(&folded) {
            if folded.starts_with(&beginning) && !found.contains(phrase) {
                found.push(phrase.clone());
            }
        }
        (!found.is_empty()).then_some((start, found))
    };
    [0].into_iter().chain(later_words).find_map(completions).unwrap_or_default()
}
