//! The player's choices, and the file that keeps them.

mod file;
mod setting;
mod tidy;
mod values;

pub use file::Change;
pub use setting::{Allowed, Setting, Value, Word};
pub use values::{Settings, Verbosity};
