//! Cutting a line into words.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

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
    Comma,
    Stop,
}

const APOSTROPHES: [char; 6] = ['\'', '’', '‘', 'ʼ', '`', '´'];

/// An apostrophe ends a word that is one of the `elisions`, and elsewhere counts for nothing.
pub fn split(line: &str, elisions: &[String]) -> Vec<Word> {
    let mut words = Vec::new();
    let mut pause = Pause::None;
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let start = line.len() - rest.len();
        let (folded, length) = match first {
            '0'..='9' => {
                let length = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
                (rest[..length].to_owned(), length)
            }
            _ if is_letter(first) => letters(rest, elisions),
            _ if first == '&' || line.trim() == "?" && first == '?' => (first.to_string(), 1),
            _ => {
                rest = &rest[first.len_utf8()..];
                pause = pause.max(match first {
                    ',' => Pause::Comma,
                    ';' => Pause::Stop,
                    // The dots of an abbreviation end nothing.
                    '.' | '!' | '?' if rest.starts_with(char::is_whitespace) => Pause::Stop,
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
