//! A round in play: the board, and what is kept from the player.

use std::collections::BTreeSet;

use super::{Board, Name};
use crate::engine::Dice;

/// All that the player may know is on the board, so whatever is given only the board
/// cannot let a secret slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub board: Board,
    /// Smart rats that the board shows as not-so-smart.
    pub disguised: BTreeSet<Name>,
    /// One guard's name for each cheese that is still to come.
    pub guards_due: Vec<Name>,
    pub dice: Dice,
}
