//! The rules: an [`Action`] goes in, and [`Event`]s or a [`Refusal`] come out. No words.

mod action;
mod evidence;
mod furniture;
mod night;
mod prowler;
mod turn;
mod waiting;
pub mod wits;

pub use action::{Action, Ending, Event, Refusal};
pub use evidence::{Evidence, NEAR, Noise, Way};
pub use furniture::{Cover, Landmark, Sort};
pub use night::{Dark, Sarah, Timer};
pub use prowler::Prowler;
pub use turn::{FUSE, is_hard};
