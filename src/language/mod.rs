//! Languages: finding one, turning lines into its text, and reading its command words.
//! No other module imports Fluent.

mod catalogue;
mod check;
mod folder;
mod locale;
mod outline;
mod phrase;
mod render;
mod vocabulary;

pub use catalogue::Catalogue;
pub use check::{Finding, Problem, check};
pub use folder::{Folder, Place};
pub use render::{Language, Register, Rendered};
pub use unic_langid::LanguageIdentifier as Tag;
pub use vocabulary::{Entry, Vocabulary};

#[cfg(test)]
mod test_support;
#[cfg(test)]
mod tests;
