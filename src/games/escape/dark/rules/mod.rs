//! The rules: an [`Action`] goes in, and [`Event`]s or a [`Refusal`] come out. No words.

mod action;
pub mod advice;
mod evidence;
mod fright;
mod hour;
mod night;
mod prowler;
mod turn;

pub use action::{Action, Ending, Event, Refusal};
pub use evidence::{Evidence, NEAR, Noise, Way};
pub use hour::{Hour, Turn};
pub use night::{Dark, Sarah, Timer};
pub use prowler::Prowler;
pub use turn::FUSE;
#[cfg(test)]
pub use turn::is_hard;

pub use crate::games::house::{Cover, Hiding, Landmark};
