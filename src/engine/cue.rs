//! Sound cues, by meaning. How each one sounds is the platform's business.

use strum::{AsRefStr, EnumString, VariantArray};

use super::Offset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub sound: Sound,
    /// Where it comes from: pan is east and west, pitch north and south, loudness distance.
    pub from: Option<Offset>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sound {
    Dog,
    Bark,
    Heart,
    Squeak,
    StepsOnWood,
    StepsOnTile,
    StepsOnCarpet,
    StepsOnStone,
    StepsOnGrass,
    Stairs,
    Shoe,
    Item,
    HisFootsteps,
    Door,
    Scrape,
    Rattle,
    Timer,
    Rat,
    Cheese,
    Bite,
    Lid,
    Smell,
    Sealed,
    Torn,
    Kitty,
    Drain,
    King,
    Win,
    Loss,
    Refusal,
    Listening,
}

impl Sound {
    pub fn from(self, offset: Offset) -> Cue {
        Cue { sound: self, from: Some(offset) }
    }

    /// Whether the `gentle` setting silences it.
    pub fn startles(self) -> bool {
        matches!(self, Self::HisFootsteps | Self::Scrape | Self::Bite | Self::Kitty | Self::Loss)
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, from: None }
    }
}

/// What is underfoot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Floor {
    Wood,
    Tile,
    Carpet,
    Stone,
    Grass,
}

impl Floor {
    pub fn steps(self) -> Sound {
        match self {
            Self::Wood => Sound::StepsOnWood,
            Self::Tile => Sound::StepsOnTile,
            Self::Carpet => Sound::StepsOnCarpet,
            Self::Stone => Sound::StepsOnStone,
            Self::Grass => Sound::StepsOnGrass,
        }
    }
}
