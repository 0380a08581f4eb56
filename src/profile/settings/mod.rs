//! The player's choices, and the file that keeps them.

mod change;
mod entries;
mod file;
mod setting;
mod slot;
mod values;

pub use change::Change;
pub use setting::{Allowed, Setting, Value, Word};
pub use values::{Settings, Verbosity};
