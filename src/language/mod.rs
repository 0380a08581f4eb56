//! Languages: finding one, turning lines into its text, and reading its command words.
//! No other module imports Fluent.

mod catalogue;
mod folder;
mod locale;
mod phrase;
mod render;
mod vocabulary;

pub use catalogue::Catalogue;
pub use folder::{Folder, Place};
pub use render::{Language, Register, Rendered};
pub use unic_langid::LanguageIdentifier as Tag;
pub use vocabulary::{Entry, Vocabulary};

#[cfg(test)]
mod tests;
