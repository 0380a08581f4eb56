//! Cutting a line into words.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;
use unicode_properties::GeneralCategory::{CurrencySymbol, DecimalNumber};
use unicode_properties::UnicodeGeneralCategory;

use crate::engine::fold;

#[derive(Clone, Debug)]
pub struct Word {
    pub folded: String,
    /// Where it is in the line.
    pub span: Range<usize>,
    /// The punctuation before it.
    pub pause: Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pause {
    None,
    /// A full stop with no space after it: "n.e.take", or an abbreviation.
    Dot,
    Comma,
    Stop,
}

pub const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];
/// Spanish puts one before a question too.
pub const OPENING_MARK: char = '¿';
const APOSTROPHES: [char; 6] = ['\'', '’', '‘', 'ʼ', '`', '´'];

/// An apostrophe ends a word that is one of the `elisions`, and elsewhere counts for nothing.
pub fn split(line: &str, elisions: &[String]) -> Vec<Word> {
    let mut words = Vec::new();
    let mut pause = Pause::None;
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let start = line.len() - rest.len();
        let (folded, length) = match first {
            _ if digit(first).is_some() => number(rest),
            _ if is_letter(first) => letters(rest, elisions),
            _ if first == '&' || is_unit(first) || line.trim() == "?" && first == '?' => {
                (first.to_string(), first.len_utf8())
            }
            _ => {
                rest = &rest[first.len_utf8()..];
                pause = pause.max(match first {
                    ',' => Pause::Comma,
                    ';' => Pause::Stop,
                    '.' | '!' | '?' if rest.starts_with(char::is_whitespace) => Pause::Stop,
                    '.' if line[..start].ends_with(is_letter) || rest.starts_with(is_letter) => {
                        Pause::Dot
                    }
                    _ => Pause::None,
                });
                continue;
            }
        };
        words.push(Word { folded, span: start..start + length, pause });
        pause = Pause::None;
        rest = &rest[length..];
    }
    words
}

/// "$" or "%" says what a number counts.
fn is_unit(character: char) -> bool {
    matches!(character, '%' | '°') || character.general_category() == CurrencySymbol
}

/// The number that `text` starts with, and its length in bytes. "3,000" and "2.5" are one word each,
/// and no count. But "3,4" is two numbers.
fn number(text: &str) -> (String, usize) {
    let run = |text: &str| text.find(|c| digit(c).is_none()).unwrap_or(text.len());
    let whole = run(text);
    let rest = text[whole..].strip_prefix([',', '.', ':']).map_or(0, run);
    match rest > 2 || rest > 0 && !text[whole..].starts_with(',') {
        true => (text[..whole + 1 + rest].to_owned(), whole + 1 + rest),
        false => (text[..whole].chars().filter_map(digit).collect(), whole),
    }
}

/// A digit of any script, as an ASCII one. Unicode lays each script's out in a run from 0 to 9.
fn digit(character: char) -> Option<char> {
    let is_digit = |c: &char| c.is_numeric() && c.general_category() == DecimalNumber;
    let run = ('\0'..=character).rev().take_while(is_digit).count();
    char::from_digit(run.checked_sub(1)? as u32 % 10, 10)
}

fn is_letter(character: char) -> bool {
    (character.is_alphabetic() || is_combining_mark(character)) && !APOSTROPHES.contains(&character)
}

/// The word that `text` starts with, and its length in bytes.
fn letters(text: &str, elisions: &[String]) -> (String, usize) {
    let run = |from: usize| text[from..].find(|c| !is_letter(c)).map_or(text.len(), |n| from + n);
    let mut end = run(0);
    let mut folded = fold(&text[..end]);
    while let Some(after) = text[end..].strip_prefix(APOSTROPHES) {
        let next = text.len() - after.len();
        if elisions.contains(&folded) {
            return (folded + "'", next);
        }
        if !after.starts_with(is_letter) {
            break;
        }
        end = run(next);
        folded.push_str(&fold(&text[next..end]));
    }
    (folded, end)
}
