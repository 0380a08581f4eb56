//! What a save of `hide` holds. Players have these files: never change a name or a spelling.

use serde::{Deserialize, Serialize};

use super::super::rules::Shoe;
use super::super::save::Save as Hunt;
use super::hider::{Hide, TWISTS, tour_of, twist_id};
use crate::engine::{Flaw, Frozen, Saved, Setup};

#[derive(Serialize, Deserialize)]
pub struct Save {
    tour: Hunt,
    twist: String,
    hidden: Option<String>,
}

impl Saved for Hide {
    type Save = Save;

    fn save(&self) -> Save {
        let hidden = Frozen::freeze(self.hidden, &self.tour.house);
        Save { tour: self.tour.save(), twist: twist_id(self.twist).into(), hidden }
    }

    fn restore(setup: &Setup, Save { tour, twist, hidden }: Save) -> Result<Self, Flaw> {
        let tour = Shoe::restore(&tour_of(setup), tour)?;
        Flaw::Impossible.unless(TWISTS.contains(&twist.as_str()))?;
        let hidden = hidden.thaw(&tour.house)?;
        Ok(Self { tour, seed: setup.seed, twist: twist.parse().ok(), hidden })
    }
}
