//! What is chosen before a round begins.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// One of the game's modes.
    pub mode: String,
    /// Values for the game's own [`GameOption`]s, by name.
    pub options: BTreeMap<String, String>,
    /// In place of the mode's usual house.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub house: Option<HouseChoice>,
    /// Of a ladder, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    /// The digits of a friend's challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HouseChoice {
    /// From the seed.
    Made,
    /// The text of a house file that has been found sound.
    File(String),
}

impl Setup {
    pub fn new(seed: u64, mode: &str) -> Self {
        let (mode, options) = (mode.to_owned(), BTreeMap::new());
        Self { seed, mode, options, house: None, level: None, code: None }
    }

    pub fn option<T: FromStr>(&self, name: &str) -> Option<T> {
        self.options.get(name)?.parse().ok()
    }
}

/// A command-line option that belongs to one game. Its help is the message `GAME-option-NAME`.
#[derive(Clone, Copy, Debug)]
pub struct GameOption {
    pub name: &'static str,
    pub values: OptionValues,
}

#[derive(Clone, Copy, Debug)]
pub enum OptionValues {
    OneOf(&'static [&'static str]),
    Between(u32, u32),
}

impl OptionValues {
    pub fn allow(self, value: &str) -> bool {
        match self {
            Self::OneOf(values) => values.contains(&value),
            Self::Between(least, most) => value.parse().is_ok_and(|n| (least..=most).contains(&n)),
        }
    }
}
