//! What is told, as lines and sounds.

mod bulletin;
mod events;
mod hints;
pub mod map;
pub mod names;
mod omens;
mod prospects;
mod questions;
mod refusals;
mod report;
pub mod scene;
mod sounding;
mod story;
mod survey;

pub use events::{open, report};
pub use prospects::{foresee, preview, price};
pub use questions::{answer, tell};
pub use refusals::{reason, refuse};
pub use scene::prompted;
pub use sounding::sounding;
pub use survey::feel;
