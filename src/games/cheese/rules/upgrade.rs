//! What the player is given between districts, and the ranges and chances that it changes.

use strum::{AsRefStr, EnumString, VariantArray};

use super::{Board, Item, Rat, Square, odds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Upgrade {
    /// A longer move.
    Skates,
    /// A move passes over houses, cheese and rats.
    Stilts,
    /// A not-so-smart rat notices only a player who is next to it.
    Slippers,
    /// A longer throw.
    Catapult,
    /// A kitty that misses comes back.
    Boomerang,
    /// A kitty also strikes the rats near its target.
    Fireworks,
    /// A rat that bites the lid is struck.
    Cactus,
    /// Felling a rat earns another action.
    Espresso,
    /// A ZipLock reaches from outside the smell, less surely.
    Tongs,
    /// Noseplugs stay in until a cheese is sealed.
    Peg,
    /// Sealing a cheese brings a new baguette.
    Sourdough,
    /// Sealing a cheese heals.
    Crackers,
}

impl Board {
    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.quest.upgrades.contains(&upgrade)
    }

    pub fn stride(&self) -> u32 {
        if self.has(Upgrade::Skates) { odds::SKATING_STRIDE } else { odds::STRIDE }
    }

    pub fn throw_range(&self) -> u32 {
        if self.has(Upgrade::Catapult) { odds::CATAPULT_RANGE } else { odds::THROW_RANGE }
    }

    /// How near a rat must be, for an item that is used on rats.
    pub fn range(&self, item: Item) -> Option<u32> {
        match item {
            Item::Kitty => Some(self.throw_range()),
            Item::Baguette => Some(1),
            Item::Mint => Some(odds::MINT_RANGE),
            Item::Bag | Item::Plug | Item::Lid => None,
        }
    }

    /// The cheese that a ZipLock would go on, from this square.
    pub fn cheese_in_reach(&self, from: Square) -> Option<Square> {
        let reach = if self.has(Upgrade::Tongs) { odds::TONGS_RANGE } else { 1 };
        let near = self.cheese.iter().copied().filter(|at| at.distance(from) <= reach);
        near.min_by_key(|&at| (at.distance(from), at))
    }

    pub fn seal_chance(&self) -> u32 {
        let is_a_stretch =
            self.cheese_in_reach(self.you).is_some_and(|at| at.distance(self.you) > 1);
        if is_a_stretch { odds::SEAL_WITH_TONGS } else { odds::SEAL }
    }

    pub fn kitty_chance(&self, rat: Rat) -> u32 {
        match rat.smart {
            _ if rat.is_king() && self.king().is_some_and(|king| king.is_winded()) => 100,
            true => odds::KITTY_ON_SMART,
            false => odds::KITTY_ON_DIM,
        }
    }
}
