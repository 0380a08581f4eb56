//! From a line to tokens: its words' [`spelling`] is mended, runs of them are found [`matching`]
//! the vocabulary's phrases, and each phrase becomes one of the [`tokens`].

mod matching;
mod spelling;
mod tokens;

pub use spelling::{Form, Spelled, words};
#[cfg(test)]
pub use tokens::STEPS;
pub use tokens::{Meaning, Token, tokens};
