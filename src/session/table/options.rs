//! What was asked, at the start, of the rounds to come.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Round;
use crate::engine::{Dice, HouseChoice, Setup};
use crate::games::Listing;
use crate::profile::Standing;

/// A seed is told aloud, so it is kept short.
const SEEDS: usize = 1_000_000;

#[derive(Clone, Debug, Default)]
pub struct RoundOptions {
    pub seed: Option<u64>,
    /// The day that was named at the start.
    pub day: Option<Date>,
    pub mode: Option<String>,
    pub house: Option<HouseChoice>,
    /// Values for the games' own options, by name.
    pub own: BTreeMap<String, String>,
}

impl RoundOptions {
    /// The rounds to come stay in this one's house, even if it came from a save.
    pub fn stay_in_house_of(&mut self, round: &Round) {
        if round.game.house_modes.contains(&&*round.notes.setup.mode) {
            self.house = round.notes.setup.house.clone();
        }
    }

    pub fn next_setup(
        &mut self,
        game: &Listing,
        mode: Option<&str>,
        fresh: &mut Dice,
    ) -> (Setup, Standing) {
        let (seed, standing) = match self.seed {
            // The seeds that follow a chosen one are as fixed as it is.
            Some(seed) => {
                self.seed = Some(Dice::new(seed).below(SEEDS) as u64);
                (seed, Standing::ChosenSeed)
            }
            None => (fresh.below(SEEDS) as u64, Standing::Ranked),
        };
        let mode = mode.or(self.mode.as_deref()).filter(|mode| game.modes.contains(mode));
        let housed = game.house_modes.iter().filter(|_| self.house.is_some());
        let usual = housed.chain(game.modes).next().copied();
        let mut setup = Setup::new(seed, mode.or(usual).unwrap_or_default());
        setup.house = self.house.clone().filter(|_| game.house_modes.contains(&&*setup.mode));
        setup.options.clone_from(&self.own);
        setup.options.retain(|name, _| game.options.iter().any(|option| option.name == name));
        (setup, standing)
    }
}
