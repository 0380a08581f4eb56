//! A save's name, which is text and never a path.

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveName(String);

impl SaveName {
    /// In characters. Even in its longest encoding it fits a file's name.
    pub const LONGEST: usize = 50;

    /// Case and spacing are lost on a listener, so they make no difference.
    pub fn new(typed: &str) -> Option<Self> {
        let typed = typed.replace(char::is_control, " ");
        let words: Vec<&str> = typed.split_whitespace().collect();
        let name: String = words.join(" ").to_lowercase().nfc().collect();
        (1..=Self::LONGEST).contains(&name.chars().count()).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// With no character that any file system treats specially.
    pub fn encode(&self) -> String {
        let encode = |character: char| match character {
            ' ' => "_".to_owned(),
            'a'..='z' | '0'..='9' | '-' | '\u{80}'.. => character.to_string(),
            _ => format!("%{:02x}", character as u32),
        };
        self.0.chars().map(encode).collect()
    }

    /// The inverse of [`Self::encode`], which also makes a name of any other file's.
    pub fn decode(encoded: &str) -> Self {
        let spaced = encoded.replace('_', " ");
        let mut pieces = spaced.split('%');
        let mut name = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let code = piece.get(..2).and_then(|code| u8::from_str_radix(code, 16).ok());
            name.push(code.map_or('%', char::from));
            name.push_str(if code.is_some() { &piece[2..] } else { piece });
        }
        let name: String = name.replace(char::is_control, " ").nfc().take(Self::LONGEST).collect();
        Self::new(&name).unwrap_or(Self("1".into()))
    }

    /// The name itself, and then "NAME 2", "NAME 3" and so on.
    pub fn and_numbered(&self) -> impl Iterator<Item = Self> {
        let numbered = |number: usize| {
            let number = format!(" {number}");
            let start: String = self.0.chars().take(Self::LONGEST - number.len()).collect();
            Self(start.trim_end().to_owned() + &number)
        };
        [self.clone()].into_iter().chain((2..).map(numbered))
    }
}

#[test]
fn any_name_is_one_harmless_file_name() {
    for typed in ["../../etc/passwd", "C:\\con", "a_b 100%", "Día  UNO", "..", "🧀"] {
        let name = SaveName::new(typed).unwrap();
        assert!(!name.encode().contains(['/', '\\', ':', '.', ' ']), "{typed}");
        assert_eq!(SaveName::decode(&name.encode()), name);
    }
}
