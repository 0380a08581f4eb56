//! Ways of winning that the journal rewards, and what a rank brings.

use std::collections::BTreeMap;

use crate::engine::{Fact, Line};

// What the session knows of a won round, besides its game's own facts.
pub const ON_PAR: Fact = Fact("on-par");
pub const UNDER_PAR: Fact = Fact("under-par");
pub const DAILY: Fact = Fact("daily");
pub const CHOSEN_HOUSE: Fact = Fact("chosen-house");
pub const FROM_A_FRIEND: Fact = Fact("from-a-friend");
pub const LAST_LEVEL: Fact = Fact("last-level");

/// Those that belong to no one game.
pub const COMMON: &[Feat] = &[
    Feat::new("daily").with(&[(DAILY, 1)]),
    Feat::new("daily-on-par").with(&[(DAILY, 1), (ON_PAR, 1)]),
];

/// It is the message `feat-ID`, with the form "how". Journals hold the id, so that never changes.
#[derive(Clone, Copy, Debug)]
pub struct Feat {
    pub id: &'static str,
    /// With none, any of its game's will do.
    modes: &'static [&'static str],
    /// Each must have come about at least so often.
    needs: &'static [(Fact, u32)],
    bars: &'static [Fact],
}

/// A round that was won.
pub struct Win<'a> {
    pub game: &'a str,
    pub mode: &'a str,
    pub facts: BTreeMap<&'a str, u32>,
    /// False for an old result, of which only a little is known.
    pub has_every_fact: bool,
}

/// A value for one of a game's options, which fresh rounds sometimes take from that rank on. It is
/// told by the message `GAME-reward-OPTION`.
#[derive(Clone, Copy, Debug)]
pub struct Reward {
    pub rank: usize,
    pub option: &'static str,
    pub value: &'static str,
}

impl Feat {
    pub const fn new(id: &'static str) -> Self {
        Self { id, modes: &[], needs: &[], bars: &[] }
    }

    pub const fn within(self, modes: &'static [&'static str]) -> Self {
        Self { modes, ..self }
    }

    pub const fn with(self, needs: &'static [(Fact, u32)]) -> Self {
        Self { needs, ..self }
    }

    pub const fn without(self, bars: &'static [Fact]) -> Self {
        Self { bars, ..self }
    }

    pub fn name(&self) -> Line {
        Line::new(format!("feat-{}", self.id))
    }

    pub fn suits(&self, mode: &str) -> bool {
        self.modes.is_empty() || self.modes.contains(&mode)
    }

    pub fn is_earned_by(&self, win: &Win) -> bool {
        let count = |Fact(name): &Fact| win.facts.get(name).copied().unwrap_or(0);
        self.suits(win.mode)
            && self.needs.iter().all(|(fact, least)| count(fact) >= *least)
            && self.bars.iter().all(|fact| win.has_every_fact && count(fact) == 0)
    }
}
