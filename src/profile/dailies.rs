//! The first try at each day's challenge, and the streak that they make.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Document, Record, Try, formats};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dailies {
    pub days: BTreeMap<Date, Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "result", rename_all = "kebab-case")]
pub enum Attempt {
    Unfinished {
        /// That of the one try which may finish it. Nothing, once it has been given up.
        #[serde(default = "unmarked")]
        mark: Option<u32>,
    },
    Lost,
    Won {
        score: u32,
        par: u32,
        undone: bool,
        #[serde(default)]
        loaded: bool,
    },
}

/// Tries that were begun before they had marks all have this one.
fn unmarked() -> Option<u32> {
    Some(0)
}

impl Record for Dailies {
    const FILE: Document = Document::Dailies;
    const FORMAT: formats::Format = formats::DAILIES;

    /// A day that has a result here keeps it.
    fn merge(&mut self, other: &Self) {
        let is_unfinished = |attempt: &Attempt| matches!(attempt, Attempt::Unfinished { .. });
        for (day, theirs) in &other.days {
            let own = self.days.entry(*day).or_insert(*theirs);
            if is_unfinished(own) && !is_unfinished(theirs) {
                *own = *theirs;
            }
        }
    }
}

impl Dailies {
    /// Whether it is the first try of its day, and has no result yet.
    pub fn awaits(&self, own: Try) -> bool {
        self.days.get(&own.day) == Some(&Attempt::Unfinished { mark: Some(own.mark) })
    }

    /// Whether there is still a first try to make or to finish.
    pub fn is_open(&self, day: Date) -> bool {
        matches!(self.days.get(&day), None | Some(Attempt::Unfinished { mark: Some(_) }))
    }

    /// Whether it counts, as only a day's first try does, and only once.
    pub fn note(&mut self, own: Try, attempt: Attempt) -> bool {
        let counts = self.awaits(own) || !self.days.contains_key(&own.day);
        if counts {
            self.days.insert(own.day, attempt);
        }
        counts
    }

    /// The days in a row that were played. Today's need not have been yet, and a clock that has
    /// been set back breaks nothing.
    pub fn streak(&self, today: Date) -> usize {
        let yesterday = today.yesterday().unwrap_or(today);
        self.days.range(yesterday..).map(|(day, _)| self.run_up_to(*day)).max().unwrap_or(0)
    }

    pub fn run_up_to(&self, last: Date) -> usize {
        let back = std::iter::successors(Some(last), |day| day.yesterday().ok());
        back.take_while(|day| self.days.contains_key(day)).count()
    }
}
