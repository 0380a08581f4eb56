//! What is told, as lines and sounds. Only the story of a loss speaks of where he really was.

mod events;
mod hints;
pub mod names;
mod questions;
mod refusals;
pub mod scene;

pub use events::{open, report};
pub use questions::{answer, tell};
pub use refusals::{foresee, refuse, warn};
