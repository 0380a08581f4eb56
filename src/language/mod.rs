//! Languages: finding one, turning lines into its text, and reading its command words.
//! No other module imports Fluent.

mod admission;
mod catalogue;
mod check;
mod file;
mod finding;
mod folder;
mod limit;
mod outline;
pub mod pattern;
mod phrase;
mod recent;
mod render;
mod translation;
mod vocabulary;

pub use catalogue::{Catalogue, real_tag};
pub use check::check;
pub use file::Place;
pub use finding::{Finding, Problem};
pub use folder::Folder;
pub use limit::Limit;
pub use render::{Language, Register, Rendered, capitalize};
pub use unic_langid::LanguageIdentifier as Tag;
pub use vocabulary::{Entry, Vocabulary};

#[cfg(test)]
mod test_support;
#[cfg(test)]
mod tests;
