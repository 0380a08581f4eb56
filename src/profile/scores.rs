//! Best and recent scores, for each game and mode. Less is better.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cause, Document, Record, formats};

/// How many wins the average is taken over.
const RECENT: usize = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scores {
    /// By game, then by mode. A game is here from its first round, won or not.
    pub games: BTreeMap<String, BTreeMap<String, Wins>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wins {
    pub best: u32,
    pub recent: Vec<u32>,
}

impl Record for Scores {
    const FILE: Document = Document::Scores;
    const FORMAT: formats::Format = formats::SCORES;

    fn read(text: &str) -> Result<Self, Cause> {
        // Only a reading straight from the text knows the line, or sees a key that is there twice.
        match (formats::SCORES.read(text), serde_json::from_str::<Self>(text)) {
            (Ok(_) | Err(Cause::Impossible), Err(error)) => Err(Cause::ImpossibleAt(error.line())),
            (Ok(_), _) if let Some(index) = text.lines().position(|it| it.contains('\u{fffd}')) => {
                Err(Cause::NotUnicode(index + 1))
            }
            (scores, _) => scores,
        }
    }

    /// A win that both have is counted once.
    fn merge(&mut self, other: &Self) {
        for (game, modes) in &other.games {
            let own_modes = self.games.entry(game.clone()).or_default();
            for (mode, theirs) in modes {
                let own = own_modes.entry(mode.clone()).or_insert_with(|| theirs.clone());
                let mut new = theirs.recent.clone();
                for score in &own.recent {
                    new.extract_if(.., |it| it == score).next();
                }
                own.best = own.best.min(theirs.best);
                own.recent.splice(..0, new);
            }
        }
    }
}

impl Scores {
    pub fn record(&self, game: &str, mode: &str) -> Option<&Wins> {
        self.games.get(game)?.get(mode)
    }

    pub fn add(&mut self, game: &str, mode: &str, score: u32) {
        let modes = self.games.entry(game.to_owned()).or_default();
        let record = modes.entry(mode.to_owned()).or_insert(Wins { best: score, recent: vec![] });
        record.best = record.best.min(score);
        record.recent.push(score);
        record.recent.drain(..record.recent.len().saturating_sub(RECENT));
    }
}

impl Wins {
    pub fn average(&self) -> u64 {
        let (sum, count) = (self.recent.iter().map(|&s| u64::from(s)), self.recent.len() as u64);
        (sum.sum::<u64>() + count / 2).checked_div(count).unwrap_or(self.best.into())
    }
}
