//! The ranges and chances that an upgrade can change.

use super::{Board, Item, Rat, Square, Upgrade, odds};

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
