//! What an hour of `dawn` changes in the rules of `dark`.

use strum::{EnumString, VariantArray};

use crate::games::house::Item;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hour {
    /// From 1. Nothing, in `dark` itself.
    pub level: Option<u32>,
    pub needs: Vec<Item>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Turn {
    /// She brings the knife with her.
    Knife,
    /// Every second sound gives only its direction.
    Storm,
    /// When he leaves a room that she is hidden in, he takes to trying that sort of place.
    Learning,
}

impl Default for Hour {
    fn default() -> Self {
        Self { level: None, needs: Item::VARIANTS.to_vec(), turns: Vec::new() }
    }
}

impl Hour {
    pub fn has(&self, turn: Turn) -> bool {
        self.turns.contains(&turn)
    }
}
