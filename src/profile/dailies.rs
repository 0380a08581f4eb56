//! The first try at each day's challenge, and the streak that they make.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Cause, formats};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dailies {
    pub days: BTreeMap<Date, Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "result", rename_all = "kebab-case")]
pub enum Attempt {
    Unfinished,
    Lost,
    Won { score: u32, par: u32, undone: bool },
}

impl Dailies {
    pub fn read(text: Option<String>) -> Result<Self, Cause> {
        text.map_or_else(|| Ok(Self::default()), |text| formats::DAILIES.read(&text))
    }

    pub fn write(&self) -> String {
        formats::DAILIES.write(self)
    }

    /// Whether it counts: a day that has its result keeps it.
    pub fn note(&mut self, day: Date, attempt: Attempt) -> bool {
        let kept = self.days.entry(day).or_insert(Attempt::Unfinished);
        let counts = *kept == Attempt::Unfinished;
        if counts {
            *kept = attempt;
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
