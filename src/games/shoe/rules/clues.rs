//! What the dog can tell about the shoe's room. Each room's description tells the same things.

use crate::games::house::Trait::{self, *};
use crate::games::house::{House, Room};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub feature: Trait,
    pub is_present: bool,
}

impl Clue {
    /// Where two would halve the rooms equally well, the earlier is told.
    pub const FEATURES: [Trait; 11] =
        [Upstairs, Water, Daylight, Carpet, Tile, Wood, Stone, Soap, Food, Flowers, Cedar];

    /// The true clue that best halves the possible rooms, if any splits them at all. Which feature
    /// is chosen does not depend on where the shoe is, so the choice gives nothing away.
    pub fn best(house: &House, possible: &[Room], truth: Room) -> Option<Self> {
        let smaller_half = |feature: &Trait| {
            let with = possible.iter().filter(|room| house.has(**room, *feature)).count();
            with.min(possible.len() - with)
        };
        let feature = Self::FEATURES.into_iter().rev().max_by_key(smaller_half)?;
        (smaller_half(&feature) > 0)
            .then(|| Self { feature, is_present: house.has(truth, feature) })
    }

    pub fn allows(self, house: &House, room: Room) -> bool {
        house.has(room, self.feature) == self.is_present
    }
}
