//! From a line to tokens: its words' [`spelling`] is mended, runs of them are found [`matching`]
//! the vocabulary's phrases, and each phrase becomes one of the [`tokens`]. The speaker's own
//! [`repairs`] are then made.

mod matching;
mod repairs;
mod spelling;
mod tokens;

pub use repairs::repaired;
pub use spelling::{Form, Spelled, words};
#[cfg(test)]
pub use tokens::STEPS;
pub use tokens::{Meaning, Token, tokens};
