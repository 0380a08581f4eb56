//! An Overly Large Rat, as it appears.

use strum::{AsRefStr, EnumString, VariantArray};

use super::{Square, odds};

/// The same in every language. No two start alike, so they are hard to mishear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Name {
    Bongo,
    Dudley,
    Fifi,
    Gizmo,
    Igor,
    Lulu,
    Nacho,
    Oscar,
    Pablo,
    Rufus,
    Waldo,
    Ziggy,
    Alfonso,
    Cosmo,
    Elvis,
    Hector,
    Jasper,
    Kiki,
    Monty,
    Quentin,
    Sasha,
    Ursula,
    Vinnie,
    Xavier,
    Yoko,
    Titus,
}

impl Name {
    /// Those of the modes with no districts. Every seed of theirs depends on this list.
    pub const TOWN: &[Self] = Self::VARIANTS.split_at(12).0;
    pub const KING: Self = Self::Titus;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rat {
    pub name: Name,
    pub at: Square,
    /// False for a smart rat in disguise.
    pub smart: bool,
    /// Moves that it has still to spend running from peppermint. Until then it does not bite.
    pub fleeing: u32,
}

impl Rat {
    pub fn new(name: Name, at: Square, smart: bool) -> Self {
        Self { name, at, smart, fleeing: 0 }
    }

    pub fn is_king(self) -> bool {
        self.name == Name::KING
    }

    pub fn can_bite(self, square: Square) -> bool {
        self.fleeing == 0 && self.at.distance(square) <= 1
    }

    pub fn bite_chance(self, shielded: bool) -> u32 {
        match (self.smart, shielded) {
            (true, false) => odds::SMART_BITE,
            (true, true) => odds::SMART_BITE_PAST_LID,
            (false, _) => odds::DIM_BITE,
        }
    }
}
