//! The rules: an [`Action`] goes in, and [`Event`]s or a [`Refusal`] come out. No words.

mod action;
pub mod advice;
mod asking;
mod case;
mod clues;
mod round;
mod spot;
mod turn;
mod twist;

pub use action::{Action, Event, Refusal, Where};
pub use case::{Answer, Case, Query};
pub use clues::Clue;
pub use round::{Clock, Dog, DogVisit, HANDS, Mode, SECONDS_PER_HEART, Shoe};
pub use spot::Spot;
pub use turn::{LOOK_SECONDS, MOVE_SECONDS, STUMBLE_SECONDS};
pub use twist::{Deal, Origin, Twist, TwistKind};

pub use crate::games::house::{Room, Toy};
