//! A house put together door by door, and mended in words. No room is ever cut off.
//!
//! An answer is a list of [`Change`]s, and each gives the lines that read it back.

mod adding;
mod change;
mod finding;
mod grammar;
mod mending;
mod state;
mod telling;

pub use change::{Article, Change, Level, Mention, Spot, Told, Unbuilt};
pub use grammar::{ADD, DONE, Marker, SMALL, Small, building_grammar, kind_like, kind_used_for};
pub(super) use state::Opening;
pub use state::{Builder, Original};
