//! The rules: an [`Action`] goes in, and [`Event`]s or a [`Refusal`] come out. No words.

mod action;
mod clues;
mod house;
mod round;
mod turn;

pub use action::{Action, Event, Refusal, Way, Where};
pub use clues::{Clue, Feature};
pub use house::{Room, SPOTS_PER_ROOM, Spot};
pub use round::{Clock, Dog, HANDS, Mode, SECONDS_PER_HEART, Shoe, Toy, Visit};
pub use turn::{LOOK_SECONDS, MOVE_SECONDS, STUMBLE_SECONDS};
