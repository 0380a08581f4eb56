//! The rules: an [`Action`] goes in, and [`Event`]s or a [`Refusal`] come out. No words.

mod action;
pub mod advice;
mod board;
mod campaign;
mod combat;
mod court;
mod danger;
mod district;
mod gear;
mod king;
mod kit;
mod mode;
pub mod odds;
mod pack;
mod pick;
mod quest;
mod ranges;
mod rat;
mod round;
mod routes;
mod setup;
mod square;
mod thing;
mod town;
mod travel;
mod twists;
mod upgrade;
mod validity;

pub use action::{Action, Biter, Bites, Event, Goal, Halt, Refusal};
pub use board::{Board, Phase};
pub use danger::Danger;
pub use district::{District, Landmark, Site, Twist};
pub use king::{Decree, King};
pub use kit::{Item, Kit, Supply};
pub use mode::Mode;
pub use pick::{Pick, Rank, Sort};
pub use quest::Quest;
pub use rat::{Name, Rat};
pub use round::Round;
pub use routes::Routes;
pub use square::Square;
pub use thing::Thing;
pub use town::{House, Town};
pub use upgrade::Upgrade;

#[cfg(test)]
pub mod tests;
