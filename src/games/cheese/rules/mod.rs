//! The rules: an [`Action`] goes in, and [`Event`]s or a [`Refusal`] come out. No words.

mod action;
mod board;
mod danger;
mod gear;
mod kit;
mod mode;
pub mod odds;
mod pack;
mod rat;
mod routes;
mod setup;
mod square;
mod town;
mod travel;
mod turn;
mod validity;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use action::{Action, Biter, Bites, Event, Goal, Halt, Obstacle, Refusal};
pub use board::{Board, Phase, Thing};
pub use danger::Danger;
pub use kit::{Item, Kit, Supply};
pub use mode::Mode;
pub use rat::{Name, Rat};
pub use routes::Routes;
pub use square::Square;
pub use town::{House, Town};

use crate::engine::Dice;

/// A round in play. All that the player may know is on the board, so whatever is given only the
/// board cannot let a secret slip.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub board: Board,
    /// Smart rats that the board shows as not-so-smart.
    disguised: BTreeSet<Name>,
    /// One guard's name for each cheese that is still to come.
    guards_due: Vec<Name>,
    dice: Dice,
}

#[cfg(test)]
pub mod tests;
