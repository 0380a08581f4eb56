//! How the files of saves and houses are named, on disk and as a page's downloads.

use super::SaveName;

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
