//! The modes, and what each puts in town.

use strum::{EnumString, VariantArray, VariantNames};

use super::Item;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    #[default]
    Normal,
    Easy,
    Hard,
    Classic,
    Campaign,
    /// One district of the campaign, by itself.
    District,
}

pub struct Recipe {
    pub first_cheese: usize,
    pub later_cheese: usize,
    pub smart_rats: usize,
    pub dim_rats: usize,
}

impl Mode {
    /// A district has its own instead.
    pub fn recipe(self) -> Recipe {
        let (first_cheese, later_cheese, smart_rats, dim_rats) = match self {
            Self::Easy => (2, 1, 1, 1),
            Self::Normal | Self::Classic | Self::Campaign | Self::District => (3, 1, 2, 2),
            Self::Hard => (4, 2, 3, 3),
        };
        Recipe { first_cheese, later_cheese, smart_rats, dim_rats }
    }

    /// The supplies in a town of the smallest size. They are what sets how often each mode is won.
    pub fn supplies(self) -> &'static [Item] {
        use Item::{Bag, Baguette, Kitty, Lid, Mint, Plug};
        match self {
            Self::Easy => &[Bag, Kitty, Kitty, Plug, Plug, Lid, Baguette, Mint],
            Self::Normal => &[Bag, Plug, Lid, Baguette, Mint],
            Self::Classic => &[Bag, Plug, Lid],
            Self::Hard | Self::Campaign | Self::District => {
                &[Bag, Kitty, Plug, Lid, Baguette, Mint]
            }
        }
    }

    /// The kinds of item that exist.
    pub fn items(self) -> impl Iterator<Item = Item> {
        Item::VARIANTS.iter().copied().filter(move |&item| self.has(item))
    }

    pub fn has(self, item: Item) -> bool {
        self != Self::Classic || !matches!(item, Item::Baguette | Item::Mint)
    }

    pub fn has_districts(self) -> bool {
        matches!(self, Self::Campaign | Self::District)
    }

    pub fn has_houses(self) -> bool {
        self != Self::Classic
    }

    pub fn keeps_lid_up(self) -> bool {
        self != Self::Classic
    }
}
