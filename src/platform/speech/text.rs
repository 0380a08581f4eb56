//! Text as an engine can safely take it.

use std::time::Duration;

use super::platform::Platform;

/// In bytes. Windows synthesizes a whole piece before it plays any, or can be stopped.
pub const LONGEST_PIECE: usize = 500;

/// The text with nothing that an engine could take for a command, in pieces of bounded length.
pub fn pieces(text: &str, platform: Platform) -> Vec<String> {
    let plain = plain(text, platform);
    let mut pieces = Vec::new();
    let mut rest = plain.trim();
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(first_break(rest));
        // `tts` names a lone byte by changing the punctuation mode, which a letter does not need.
        let is_lone_letter = matches!(piece.as_bytes(), [byte] if byte.is_ascii_alphanumeric());
        pieces.push(if is_lone_letter { format!("{piece} ") } else { piece.into() });
        rest = after.trim_start();
    }
    pieces
}

fn plain(text: &str, platform: Platform) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            _ if character.is_control() => plain.push(' '),
            // `[[` opens a command to espeak-ng and to macOS.
            '[' if plain.ends_with('[') => plain.push_str(" ["),
            '<' => plain.push(platform.less_than()),
            _ => plain.push(character),
        }
    }
    plain
}

/// After the last sentence that fits, or else the last word, or else the last character.
fn first_break(text: &str) -> usize {
    if text.len() <= LONGEST_PIECE {
        return text.len();
    }
    let (head, _) = text.split_at(text.floor_char_boundary(LONGEST_PIECE));
    let sentence = [". ", "! ", "? "].iter().filter_map(|end| head.rfind(end)).max();
    sentence.or_else(|| head.rfind(' ')).map_or(head.len(), |at| at + 1)
}

/// A time well within which any working engine has said the text.
pub fn allowance(text: &str, rate: u8) -> Duration {
    const SLACK: Duration = Duration::from_secs(3);
    // A digit, a symbol or a letter of an unknown script may be read as several words, and a
    // capital may be spelled out.
    let weight = |character: char| match character {
        'a'..='z' | ' ' => 1,
        'A'..='Z' | ',' | '.' | '\'' => 4,
        _ => 12,
    };
    let per_letter = Duration::from_millis(if rate < 50 { 400 } else { 120 });
    // The letters of a text with no vowels are spelled out too.
    let vowels = text.matches(['a', 'e', 'i', 'o', 'u']).count();
    let spelling = if vowels * 5 < text.len() { 3 } else { 1 };
    SLACK + per_letter * text.chars().map(|c| weight(c).max(spelling)).sum::<u32>()
}
