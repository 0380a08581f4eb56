//! What is told, as lines and sounds.

mod barks;
pub mod case;
mod events;
mod foresight;
pub mod hints;
mod map;
pub mod names;
mod questions;
mod refusals;
pub mod scene;

pub use events::{open, report};
pub use foresight::foresee;
pub use questions::{answer, tell};
pub use refusals::refuse;
