//! A save's name, which is text and never a path, and what its file is called, on disk or as a
//! page's download.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveName(String);

impl SaveName {
    /// In characters. Even in its longest encoding it fits a file's name.
    pub const LONGEST: usize = 50;

    /// Case and spacing are lost on a listener, so they make no difference.
    pub fn new(typed: &str) -> Option<Self> {
        let typed = typed.replace(char::is_control, " ");
        let name: String = typed.split_whitespace().join(" ").to_lowercase().nfc().collect();
        (1..=Self::LONGEST).contains(&name.chars().count()).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// With no character that any file system treats specially.
    fn encode(&self) -> String {
        let encode = |character: char| match character {
            ' ' => "_".to_owned(),
            'a'..='z' | '0'..='9' | '-' | '\u{80}'.. => character.to_string(),
            _ => format!("%{:02x}", character as u32),
        };
        self.0.chars().map(encode).collect()
    }

    /// The inverse of [`Self::encode`], which also makes a name of any other file's.
    fn decode(encoded: &str) -> Self {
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

/// One kind of file. It has a prefix, as Windows forbids bare names such as "con".
#[derive(Clone, Copy)]
pub struct Naming {
    prefix: &'static str,
    extension: &'static str,
}

impl Naming {
    pub const SAVE: Self = Self { prefix: "save-", extension: ".json" };
    pub const HOUSE: Self = Self { prefix: "house-", extension: ".toml" };
    pub const DRAFT: Self = Self { prefix: "house-", extension: ".json" };

    pub fn file_name(self, name: &SaveName) -> String {
        format!("{}{}{}", self.prefix, name.encode(), self.extension)
    }

    /// A file's name without its extension, unless the file is hidden or of another kind.
    pub fn stem(self, file_name: &str) -> Option<&str> {
        let lower = file_name.to_ascii_lowercase();
        // Notepad adds its own extension.
        let stem = lower.strip_suffix(".txt").unwrap_or(&lower).strip_suffix(self.extension)?;
        file_name.get(..stem.len()).filter(|stem| !stem.starts_with('.'))
    }

    /// A file that a person has renamed may lack the prefix.
    pub fn name_of(self, stem: &str) -> SaveName {
        SaveName::decode(match stem.split_at_checked(self.prefix.len()) {
            Some((start, rest)) if start.eq_ignore_ascii_case(self.prefix) => rest,
            _ => stem,
        })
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
