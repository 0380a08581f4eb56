//! A game, as it is known before a round of it begins.

use super::Mode;
use super::feat::{Feat, Reward};
use crate::engine::{Arg, Fact, GameOption, Line, Motifs, Sound};

#[derive(Debug)]
pub struct Listing {
    pub id: &'static str,
    /// The default comes first.
    pub modes: &'static [Mode],
    pub options: &'static [GameOption],
    /// For the tour of the sounds: its cues.
    pub sounds: &'static [Sound],
    pub motifs: Motifs,
    /// The easiest first.
    pub feats: &'static [Feat],
    /// The facts that the journal reads out, each by the message `tally-NAME`.
    pub tallies: &'static [Fact],
    pub rewards: &'static [Reward],
}

impl Listing {
    pub fn mode(&self, id: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.id == id)
    }

    /// The first that `suits`, of the one that is wanted and then all of them.
    pub fn mode_that(
        &self,
        wanted: Option<&str>,
        suits: impl Fn(&Mode) -> bool,
    ) -> Option<&'static Mode> {
        wanted.and_then(|id| self.mode(id)).into_iter().chain(self.modes).find(|mode| suits(mode))
    }

    /// One of the game's own messages.
    pub fn line(&self, name: &str) -> Line {
        Line::new(format!("{}-{name}", self.id))
    }

    pub fn score_phrase(&self, score: u64) -> Line {
        self.line("score").with("score", score)
    }

    pub fn modes_in_words(&self) -> Line {
        let modes = Arg::and(self.modes.iter().map(Mode::name));
        Line::new("modes").with("game", self.line("title")).with("modes", modes)
    }
}
