//! What was asked, at the start, of the rounds to come.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Round;
use crate::engine::{Dice, HouseChoice, Setup};
use crate::games::{Listing, Mode};
use crate::profile::Standing;
use crate::session::career::Career;

/// A seed is told aloud, so it is kept short.
const SEEDS: usize = 1_000_000;

#[derive(Clone, Debug, Default)]
pub struct RoundOptions {
    pub seed: Option<u64>,
    /// The day that was named at the start.
    pub day: Option<Date>,
    pub mode: Option<String>,
    pub house: Option<HouseChoice>,
    /// For the next round on a ladder, in place of where the player has got to.
    pub level: Option<u32>,
    /// Values for the games' own options, by name.
    pub own: BTreeMap<String, String>,
}

impl RoundOptions {
    /// For a game that is started with no mode named.
    pub fn usual_mode(&self, game: &'static Listing) -> &'static Mode {
        let named = self.mode.as_deref().and_then(|id| game.mode(id));
        let housed = game.modes.iter().find(|mode| mode.takes_house && self.house.is_some());
        named.or(housed).unwrap_or(&game.modes[0])
    }

    pub fn next_round(
        &mut self,
        game: &'static Listing,
        mode: &'static Mode,
        fresh: &mut Dice,
        career: &Career,
    ) -> Round {
        let (seed, standing) = match self.seed {
            // The seeds that follow a chosen one are as fixed as it is.
            Some(seed) => {
                self.seed = Some(Dice::new(seed).below(SEEDS) as u64);
                (seed, Standing::ChosenSeed)
            }
            None => (fresh.below(SEEDS) as u64, Standing::Ranked),
        };
        let mut setup = Setup::new(seed, mode.id);
        setup.house = self.house.clone().filter(|_| mode.takes_house);
        setup.options.clone_from(&self.own);
        setup.options.retain(|name, _| game.options.iter().any(|option| option.name == name));
        setup.level = mode.ladder.map(|ladder| {
            let wanted = self.level.take().filter(|level| ladder.has(*level));
            wanted.or(career.place_on(ladder)).unwrap_or(1)
        });
        if standing == Standing::Ranked && mode.ladder.is_none() {
            career.reward(game, &mut setup);
        }
        Round::new(game, mode, setup, standing)
    }
}
