//! Spelling ids out, and comparing words whatever their case and accents.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub fn ids(nouns: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    nouns.into_iter().map(|noun| noun.as_ref().to_owned()).collect()
}

/// Lower case without accents. Only Latin letters lose theirs: in other scripts a mark is no
/// ornament, and makes a different letter.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.to_lowercase().nfd() {
        match letter {
            'ß' => folded.push_str("ss"),
            'œ' => folded.push_str("oe"),
            'æ' => folded.push_str("ae"),
            'ł' => folded.push('l'),
            'ø' => folded.push('o'),
            mark if is_combining_mark(mark) && folded.ends_with(|c: char| c.is_ascii()) => {}
            other => folded.push(other),
        }
    }
    folded
}

/// All that can be heard of a text: its folded words, without punctuation.
pub fn spoken(text: &str) -> String {
    let folded = fold(text).replace(['\'', '’'], "");
    let words = folded.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A name as a listener tells it from another: its letters and digits, whatever their case.
pub fn as_heard(name: &str) -> String {
    fold(name).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

#[test]
fn only_latin_letters_lose_their_accents() {
    assert_eq!(fold("KÜCHE Jardín Straße"), "kuche jardin strasse");
    assert_ne!(fold("мой"), fold("мои"));
}
