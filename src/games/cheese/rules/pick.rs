//! One thing among several of its sort: the farthest cheese, the rat to the south.

use std::fmt;
use std::str::FromStr;

use strum::{AsRefStr, EnumString, VariantArray};

use super::{Board, Square, Thing};
use crate::engine::Direction;

/// Spelled as its two parts: `farthest-cheese`, `south-rat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub rank: Rank,
    pub sort: Sort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub enum Rank {
    Nearest,
    Farthest,
    /// The second nearest.
    Other,
    /// The one that lies farthest that way from the player.
    #[strum(transparent)]
    Toward(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Sort {
    Rat,
    Cheese,
    Supply,
}

impl Pick {
    pub fn all(sort: Sort) -> impl Iterator<Item = Self> {
        Rank::all().map(move |rank| Self { rank, sort })
    }

    pub fn find(self, board: &Board) -> Option<(Square, Thing)> {
        let mut things: Vec<(Square, Thing)> = match self.sort {
            Sort::Rat => {
                board.rats_by_distance().into_iter().map(|rat| (rat.at, Thing::Rat(rat))).collect()
            }
            Sort::Cheese => board.cheese.iter().map(|&at| (at, Thing::Cheese)).collect(),
            Sort::Supply => board.supplies.iter().map(|&it| (it.at, Thing::Supply(it))).collect(),
        };
        // A kitty flies over houses, but the rest must be walked to.
        if self.sort != Sort::Rat {
            let walk = board.walk();
            things.sort_by_key(|&(at, _)| (walk.rank(at), board.nearness(at)));
        }
        let mut things = things.into_iter();
        match self.rank {
            Rank::Nearest => things.next(),
            // Once one cheese is sealed, the last is the other one.
            Rank::Other if self.sort == Sort::Cheese && things.len() == 1 => {
                things.find(|(at, _)| at.distance(board.you) > 1)
            }
            Rank::Other => things.nth(1),
            Rank::Farthest => things.next_back(),
            Rank::Toward(direction) => {
                let lead = |&(at, _): &(Square, Thing)| board.you.offset_to(at).along(direction);
                things.rev().max_by_key(lead).filter(|thing| lead(thing) > 0)
            }
        }
    }
}

impl Rank {
    fn all() -> impl Iterator<Item = Self> {
        let ways = Direction::VARIANTS.iter().copied().map(Self::Toward);
        [Self::Nearest, Self::Farthest, Self::Other].into_iter().chain(ways)
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.rank.as_ref(), self.sort.as_ref())
    }
}

impl FromStr for Pick {
    type Err = strum::ParseError;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let (rank, sort) = id.split_once('-').unwrap_or_default();
        let rank =
            Rank::all().find(|own| own.as_ref() == rank).ok_or(Self::Err::VariantNotFound)?;
        Ok(Self { rank, sort: sort.parse()? })
    }
}
