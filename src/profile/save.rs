//! What every game's save holds: all that a round needs to go on exactly as it would have.

use jiff::civil::Date;
use rpds::RedBlackTreeMap;
use serde::{Deserialize, Serialize};

use super::{Cause, formats};
use crate::engine::{Command, Fact, Familiarity, Setup};

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub game: String,
    #[serde(flatten)]
    pub notes: Notes,
    /// As the game's own `save.rs` writes it.
    pub state: serde_json::Value,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Notes {
    pub setup: Setup,
    pub standing: Standing,
    /// Whether it is the player's first round of this game.
    pub is_first: bool,
    /// What "yes" would do.
    pub offer: Option<Command>,
    /// What "again" would do.
    pub last_action: Option<Command>,
    /// How often each message has been said, which picks its next wording. Every undo step has a
    /// copy, so copies share what they have in common.
    pub said: RedBlackTreeMap<String, usize>,
    #[serde(default, skip_serializing_if = "Familiarity::is_blank")]
    pub familiarity: Familiarity,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Try>,
    /// How often each fact has come about. It goes back with an undo, so nothing counts twice.
    #[serde(default, skip_serializing_if = "RedBlackTreeMap::is_empty")]
    pub tally: RedBlackTreeMap<String, u32>,
}

impl Notes {
    pub fn times(&self, Fact(name): Fact) -> u32 {
        self.tally.get(name).copied().unwrap_or(0)
    }

    pub fn count(&mut self, fact: Fact) {
        self.tally.insert_mut(fact.0.to_owned(), self.times(fact).saturating_add(1));
    }
}

/// One try at a day's challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub day: Date,
    /// Tells it from every other try at that day, a friend's included.
    pub mark: u32,
    /// Whether it has had an action, even one that was taken back.
    pub is_begun: bool,
}

/// Whether a win can set a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Ranked,
    ChosenSeed,
    /// It has been undone or replayed.
    Assisted,
    Loaded,
}

impl Save {
    pub fn read(text: &str) -> Result<Self, Cause> {
        formats::SAVE.read(text)
    }

    pub fn write(&self) -> String {
        formats::SAVE.write(self)
    }
}
