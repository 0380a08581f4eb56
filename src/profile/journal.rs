//! What a player has done over all their rounds. Players have this file: never change a name or a spelling.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Document, Record, formats};
use crate::engine::Companion;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    /// The best score of each level that has been won, by ladder.
    pub levels: BTreeMap<String, BTreeMap<u32, u32>>,
    pub feats: BTreeSet<String>,
    /// How often each fact has come about, in rounds that were played to an end.
    pub tallies: BTreeMap<String, u32>,
    /// The game and the mode of the last of those.
    pub latest: Option<(String, String)>,
    pub companion: Companion,
}

impl Record for Journal {
    const FILE: Document = Document::Journal;
    const FORMAT: formats::Format = formats::JOURNAL;

    /// The two may share a past, so of two tallies the greater stands.
    fn merge(&mut self, other: &Self) {
        for (ladder, levels) in &other.levels {
            levels.iter().for_each(|(level, score)| self.note_level(ladder, *level, *score));
        }
        self.feats.extend(other.feats.iter().cloned());
        for (fact, theirs) in &other.tallies {
            let own = self.tallies.entry(fact.clone()).or_default();
            *own = (*own).max(*theirs);
        }
        self.latest = self.latest.take().or(other.latest.clone());
        if self.companion == Companion::default() {
            self.companion = other.companion.clone();
        }
    }
}

impl Journal {
    pub fn note_level(&mut self, ladder: &str, level: u32, score: u32) {
        let best = self.levels.entry(ladder.to_owned()).or_default().entry(level).or_insert(score);
        *best = score.min(*best);
    }

    pub fn has_won(&self, ladder: &str, level: u32) -> bool {
        self.levels.get(ladder).is_some_and(|won| won.contains_key(&level))
    }

    pub fn count(&mut self, fact: &str, times: u32) {
        let tally = self.tallies.entry(fact.to_owned()).or_default();
        *tally = tally.saturating_add(times);
    }
}
