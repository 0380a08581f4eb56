//! What an entry of the settings file is about.

use super::Setting;
use super::entries::{Given, Section};
use crate::engine::fold;
use crate::language::{Tag, real_tag};

pub const VERSION: &str = "version";
pub const LANGUAGE: &str = "language";
pub const VOICES: &str = "voices";
pub const ALIASES: &str = "aliases";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Version,
    Language,
    Setting(Setting),
    /// The heading of the voices or of the aliases.
    Heading,
    Voice(Tag),
    /// By its folded word.
    Alias(String),
}

impl Slot {
    /// A setting that is added at the end of the file lands under the last heading, and still counts.
    pub fn of(section: &Section, key: &str, value: &Given) -> Option<Self> {
        let own = match normal(key).as_str() {
            VERSION => Some(Self::Version),
            LANGUAGE => Some(Self::Language),
            VOICES | ALIASES => Some(Self::Heading),
            name => name.parse().ok().map(Self::Setting),
        };
        let Section::Named(heading) = section else { return own };
        match normal(heading).as_str() {
            ALIASES => own.filter(|own| own.takes(value)).or(Some(Self::Alias(fold(key)))),
            VOICES => own.or(real_tag(key).map(Self::Voice)),
            _ => own,
        }
    }

    /// Whether an alias, once written, would be read back as a setting.
    pub fn would_mistake(word: &str, meaning: &str) -> bool {
        let slot = Self::of(&Section::Named(ALIASES.into()), word, &Given::Text(meaning.into()));
        !matches!(slot, Some(Self::Alias(_)))
    }

    /// Whether the value is surely meant for this, and is not the command of an alias of that name.
    fn takes(&self, value: &Given) -> bool {
        match (self, value) {
            (Self::Heading, _) => false,
            (_, Given::Bare(_)) => true,
            (Self::Language, Given::Text(text)) => !text.contains(' '),
            // The game quotes the number of an option.
            (Self::Setting(setting), Given::Text(text)) => {
                text.is_empty() || setting.read(text).is_some() && text.parse::<u32>().is_err()
            }
            _ => false,
        }
    }
}

pub fn normal(key: &str) -> String {
    fold(key.trim()).replace(['_', ' '], "-").replace("color", "colour")
}
