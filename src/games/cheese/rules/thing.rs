//! What can be on a square.

use super::{Rat, Supply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    You,
    /// Anywhere out of town.
    Edge,
    House,
    Cheese,
    Rat(Rat),
    Supply(Supply),
}
