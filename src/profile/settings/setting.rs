//! Each setting, and the values that it can take. Ids are the same in commands, flags and the file.

use std::fmt;
use std::ops::RangeInclusive;

use strum::{AsRefStr, EnumString, IntoStaticStr, VariantArray};

use crate::engine::{Arg, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(AsRefStr, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Speech,
    Rate,
    Pitch,
    Volume,
    Verbosity,
    Echo,
    ScreenReader,
    PlainInput,
    Sound,
    SoundVolume,
    Mono,
    Gentle,
    Colour,
    /// In columns. Zero follows the terminal.
    Width,
    Headphones,
    LongPauses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Word {
    Auto,
    On,
    Off,
    Brief,
    Normal,
    Full,
    Letters,
    Words,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Word(Word),
    Number(u32),
}

/// What a setting's value is chosen from.
#[derive(Clone, Debug)]
pub enum Allowed {
    OneOf(&'static [Word]),
    Between(RangeInclusive<u32>),
}

impl Setting {
    /// Those that the player may also have set for their whole system.
    pub const OF_THE_VOICE: [Self; 3] = [Self::Rate, Self::Pitch, Self::Volume];

    pub const OF_THE_MICROPHONE: [Self; 2] = [Self::Headphones, Self::LongPauses];

    pub fn allowed(self) -> Allowed {
        use Word::*;
        match self {
            Self::Speech | Self::Sound | Self::ScreenReader | Self::Colour => {
                Allowed::OneOf(&[Auto, On, Off])
            }
            Self::PlainInput | Self::Mono | Self::Gentle | Self::Headphones | Self::LongPauses => {
                Allowed::OneOf(&[On, Off])
            }
            Self::Verbosity => Allowed::OneOf(&[Brief, Normal, Full]),
            Self::Echo => Allowed::OneOf(&[Off, Letters, Words, On]),
            Self::Rate | Self::Pitch | Self::Volume | Self::SoundVolume => {
                Allowed::Between(0..=100)
            }
            Self::Width => Allowed::Between(0..=500),
        }
    }

    pub fn default(self) -> Value {
        match self {
            Self::Speech | Self::Sound | Self::ScreenReader | Self::Colour => {
                Value::Word(Word::Auto)
            }
            Self::PlainInput
            | Self::Mono
            | Self::Gentle
            | Self::Echo
            | Self::Headphones
            | Self::LongPauses => Value::Word(Word::Off),
            Self::Verbosity => Value::Word(Word::Normal),
            Self::Rate | Self::Pitch => Value::Number(50),
            Self::Volume => Value::Number(100),
            Self::SoundVolume => Value::Number(60),
            Self::Width => Value::Number(0),
        }
    }

    pub fn allows(self, value: Value) -> bool {
        match (self.allowed(), value) {
            (Allowed::OneOf(words), Value::Word(word)) => words.contains(&word),
            (Allowed::Between(range), Value::Number(number)) => range.contains(&number),
            _ => false,
        }
    }

    /// A value as a flag or the file writes it.
    pub fn read(self, text: &str) -> Option<Value> {
        let text = text.trim().to_lowercase();
        let percentage = text.strip_suffix('%').filter(|_| self != Self::Width);
        let value = match percentage.unwrap_or(&text).trim_end() {
            "true" | "yes" => Value::Word(Word::On),
            "false" | "no" => Value::Word(Word::Off),
            text => text.parse().map(Value::Word).or(text.parse().map(Value::Number)).ok()?,
        };
        self.allows(value).then_some(value)
    }

    pub fn name(self) -> Line {
        Line::new(format!("setting-{}", self.as_ref()))
    }
}

impl Allowed {
    /// "A number from 0 to 100", or the words, each as `word` gives it.
    pub fn describe(&self, word: impl Fn(Word) -> Arg) -> Arg {
        match self {
            Self::OneOf(words) => Arg::or(words.iter().copied().map(word)),
            Self::Between(range) => Line::new("number-between")
                .with("least", *range.start())
                .with("most", *range.end())
                .into(),
        }
    }

    /// As a flag or the file must write them.
    pub fn describe_ids(&self) -> Arg {
        self.describe(|word| word.as_ref().into())
    }
}

impl Value {
    pub fn name(self) -> Arg {
        match self {
            Self::Word(word) => Line::new(format!("value-{}", word.as_ref())).into(),
            Self::Number(number) => number.into(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word.as_ref()),
            Self::Number(number) => number.fmt(f),
        }
    }
}
