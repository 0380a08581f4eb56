//! The rules: an [`Action`] goes in, and [`Event`]s or a [`Refusal`] come out. No words.

mod action;
mod house;
mod hunter;
mod position;
mod round;
pub mod search;

pub use action::{Action, Ending, Event, Move, Refusal, Until};
pub use house::{Item, Room, SEEN_ANYWHERE};
pub use hunter::Hunter;
pub use position::{Mode, Position};
pub use round::Escape;
