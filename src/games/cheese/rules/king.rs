//! The Rat King, who announces each move a turn ahead and never goes back on his word.

use strum::AsRefStr;

use super::{Square, odds};

/// What there is to know of him besides where he stands, which is among the rats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct King {
    /// Each hit knocks one off, and with none he abdicates.
    pub crowns: u32,
    pub decree: Decree,
}

/// His next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub enum Decree {
    Sit,
    /// Onto the square where the player stood when he said so.
    Leap(Square),
    /// Stay, and call a courtier.
    Summon,
    /// Stay, with nobody left to call.
    Preen,
    /// Back to the nearest cheese.
    Retire,
}

impl King {
    pub const ENTHRONED: Self = Self { crowns: odds::CROWNS, decree: Decree::Sit };

    /// Just after a leap, he cannot duck.
    pub fn is_winded(self) -> bool {
        matches!(self.decree, Decree::Summon | Decree::Preen)
    }
}
