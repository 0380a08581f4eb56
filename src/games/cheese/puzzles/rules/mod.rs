//! The town's rules with no dice, on a yard so small that a search can try everything. No words.
//! Dailies are made by them, so they never change.

mod habits;
pub mod maker;
mod position;
pub mod search;
mod squares;
mod yard;

pub use position::{Position, Runner, Runners, Use};
pub use squares::{Cell, LARGEST, Squares};
pub use yard::{NAMES, Start, Yard};
