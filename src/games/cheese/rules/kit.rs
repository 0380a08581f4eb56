//! What the player carries, and what lies about town.

use strum::{AsRefStr, EnumString, VariantArray};

use super::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Item {
    Bag,
    Kitty,
    Plug,
    /// Counted in the bites that it can still take.
    Lid,
    Baguette,
    Mint,
}

impl Item {
    pub fn limit(self) -> u32 {
        match self {
            Self::Bag | Self::Plug => 5,
            Self::Kitty => 6,
            Self::Lid => 3,
            Self::Baguette | Self::Mint => 1,
        }
    }

    /// What stands for a supply of it on a map.
    pub fn mark(self) -> char {
        match self {
            Self::Bag => 'z',
            Self::Kitty => 'k',
            Self::Plug => 'n',
            Self::Lid => 't',
            Self::Baguette => 'b',
            Self::Mint => 'p',
        }
    }

    pub fn marked(mark: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|item| item.mark() == mark)
    }

    /// How many a fresh supply holds.
    pub fn bundle(self) -> u32 {
        match self {
            Self::Bag | Self::Plug | Self::Kitty => 2,
            Self::Lid | Self::Baguette | Self::Mint => self.limit(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supply {
    pub kind: Item,
    pub at: Square,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kit {
    pub bags: u32,
    pub kitties: u32,
    pub plugs: u32,
    pub lid: u32,
    pub baguettes: u32,
    pub mints: u32,
}

impl Kit {
    pub fn count(mut self, item: Item) -> u32 {
        *self.slot(item)
    }

    pub fn has(self, item: Item) -> bool {
        self.count(item) > 0
    }

    pub fn room_for(self, item: Item) -> u32 {
        // A dented lid is still the one lid that can be carried.
        let is_lid_held = item == Item::Lid && self.has(item);
        if is_lid_held { 0 } else { item.limit().saturating_sub(self.count(item)) }
    }

    /// Takes what fits, and returns how many that was.
    pub fn take(&mut self, item: Item, offered: u32) -> u32 {
        let taken = offered.min(self.room_for(item));
        *self.slot(item) += taken;
        taken
    }

    pub fn spend(&mut self, item: Item) {
        *self.slot(item) = self.count(item).saturating_sub(1);
    }

    fn slot(&mut self, item: Item) -> &mut u32 {
        match item {
            Item::Bag => &mut self.bags,
            Item::Kitty => &mut self.kitties,
            Item::Plug => &mut self.plugs,
            Item::Lid => &mut self.lid,
            Item::Baguette => &mut self.baguettes,
            Item::Mint => &mut self.mints,
        }
    }
}
