//! The rules: an [`Action`] goes in, and [`Event`]s or a [`Refusal`] come out. No words.

mod action;
pub mod advice;
mod board;
mod danger;
mod gear;
mod kit;
mod mode;
pub mod odds;
mod pack;
mod pick;
mod rat;
mod round;
mod routes;
mod setup;
mod square;
mod town;
mod travel;
mod turn;
mod validity;

pub use action::{Action, Biter, Bites, Event, Goal, Halt, Obstacle, Refusal};
pub use board::{Board, Phase, Thing};
pub use danger::Danger;
pub use kit::{Item, Kit, Supply};
pub use mode::Mode;
pub use pick::{Pick, Rank, Sort};
pub use rat::{Name, Rat};
pub use round::Round;
pub use routes::Routes;
pub use square::Square;
pub use town::{House, Town};

#[cfg(test)]
pub mod tests;
