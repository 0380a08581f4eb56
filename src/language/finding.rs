//! What can be wrong in a translation, and where.

use super::{Limit, Place};
use crate::engine::Line;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    pub place: Place,
    /// The message that it is about, if any.
    pub id: String,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Problem {
    NotUnicode,
    Syntax,
    Past(Limit),
    Brackets,
    Duplicate,
    Unknown,
    /// A file of command words that no game reads.
    UnknownFile,
    /// The place is the source language's. The game falls back, so this alone is no error.
    Missing,
    NoValue,
    UnknownVariable(String),
    MissingVariable(String),
    UnknownReference(String),
    /// No noun that the variable can hold has this form.
    UnknownForm(String),
    /// Nouns like this one have the form, and a sentence uses it.
    MissingForm(String),
}

impl Finding {
    /// A phrase that says what is wrong, but not where.
    pub fn describe(&self) -> Line {
        let about = |id| Line::new(id).with("id", self.id.as_str());
        let naming = |id, name: &str| about(id).with("name", name);
        match &self.problem {
            Problem::NotUnicode => Line::new("check-not-unicode"),
            Problem::Syntax => Line::new("check-syntax"),
            Problem::Past(limit) => about("check-past-limit").with("limit", limit.describe()),
            Problem::Brackets => about("check-brackets"),
            Problem::Duplicate => about("check-duplicate"),
            Problem::Unknown => about("check-unknown"),
            Problem::UnknownFile => Line::new("check-unknown-file"),
            Problem::Missing => about("check-missing"),
            Problem::NoValue => about("check-no-value"),
            Problem::UnknownVariable(name) => naming("check-unknown-variable", &format!("${name}")),
            Problem::MissingVariable(name) => naming("check-missing-variable", &format!("${name}")),
            Problem::UnknownReference(name) => naming("check-unknown-reference", name),
            Problem::UnknownForm(name) => naming("check-unknown-form", name),
            Problem::MissingForm(name) => naming("check-missing-form", name),
        }
    }
}
