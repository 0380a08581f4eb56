//! What every front end shares: the options, the JSON protocol, plain text, and the cues' sound.

pub mod completion;
mod entropy;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod headless;
pub mod houses;
pub mod json;
pub mod keys;
pub mod options;
#[cfg(any(feature = "page", test))]
pub mod page;
pub mod sound;
pub mod text;
pub mod turns;

pub use entropy::entropy;
pub use headless::{Headless, host_in_memory};
