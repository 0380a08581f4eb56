//! Each setting, and the values that it can take. Ids are the same in commands, flags and the file.

use std::ops::RangeInclusive;

use strum::{AsRefStr, Display, EnumString, IntoStaticStr, VariantArray};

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
    Ambience,
    AmbienceVolume,
    Mono,
    Gentle,
    Colour,
    /// In columns. Zero follows the terminal.
    Width,
    Headphones,
    LongPauses,
    OneSwitch,
    /// The seconds between one switch's steps.
    Pace,
    Pocket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(AsRefStr, Display, EnumString, IntoStaticStr, VariantArray)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Value {
    #[strum(transparent)]
    Word(Word),
    #[strum(transparent)]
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

    fn allowed_and_default(self) -> (Allowed, Value) {
        use Word::{Auto, Brief, Full, Letters, Normal, Off, On, Words};
        let one_of = |words, default| (Allowed::OneOf(words), Value::Word(default));
        let between = |range, default| (Allowed::Between(range), Value::Number(default));
        match self {
            Self::Speech | Self::Sound | Self::ScreenReader | Self::Colour => {
                one_of(&[Auto, On, Off], Auto)
            }
            Self::PlainInput | Self::Mono | Self::Gentle | Self::Headphones | Self::LongPauses => {
                one_of(&[On, Off], Off)
            }
            Self::OneSwitch | Self::Pocket => one_of(&[On, Off], Off),
            Self::Ambience => one_of(&[On, Off], On),
            Self::Pace => between(1..=20, 2),
            Self::Verbosity => one_of(&[Brief, Normal, Full], Normal),
            Self::Echo => one_of(&[Off, Letters, Words, On], Off),
            Self::Rate | Self::Pitch | Self::AmbienceVolume => between(0..=100, 50),
            Self::Volume => between(0..=100, 100),
            Self::SoundVolume => between(0..=100, 60),
            Self::Width => between(0..=500, 0),
        }
    }

    pub fn allowed(self) -> Allowed {
        self.allowed_and_default().0
    }

    pub fn default(self) -> Value {
        self.allowed_and_default().1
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
        let percentage =
            text.strip_suffix('%').filter(|_| !matches!(self, Self::Width | Self::Pace));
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
            Self::Word(word) => Line::new(format!("value-{word}")).into(),
            Self::Number(number) => number.into(),
        }
    }
}
