//! What is told, as lines and sounds.

mod events;
mod foresight;
mod hints;
pub mod names;
mod questions;
mod refusals;
mod scene;
pub mod shared;

pub use events::{open, report};
pub use foresight::{foresee, price};
pub use questions::{answer, tell};
pub use refusals::refuse;
