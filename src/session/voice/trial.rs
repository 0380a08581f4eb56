//! An utterance whose true words are known, for the benchmark to try calibrations on.

use super::sorting::Meaning;
use super::weighing::{Evidence, SURE, reader};
use super::{Address, Calibration, Guess, Sort, expect};
use crate::session::parts::Parts;

pub struct Case {
    evidence: Evidence,
    /// Nothing, if it was not meant for the game.
    meaning: Option<Meaning>,
}

impl Case {
    pub const SURE: f32 = SURE;

    pub(in crate::session) fn of(parts: &Parts, guesses: &[Guess], phrase: &str) -> Self {
        let expected = expect(parts, false);
        let read = reader(parts, &expected, Address::Overheard);
        Self { meaning: read(phrase).map(|it| it.meaning), evidence: Evidence::of(guesses, &read) }
    }

    /// Whether the best command is the right one, and its share of the weight.
    pub fn best(&self, calibration: &Calibration) -> Option<(bool, f32)> {
        let (best, share) =
            self.evidence.best(calibration).filter(|it| it.0.sort > Sort::Attempt)?;
        Some((self.meaning.as_ref() == Some(&best.meaning), share))
    }
}
