//! Canonical commands: what the player meant, in no language.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A verb's id and what follows it, such as `go kitchen` or `move 2 north 1 east`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Command {
    pub verb: String,
    pub terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Eq, strum::EnumTryAs)]
pub enum Term {
    /// A noun's id.
    Noun(String),
    Number(u32),
    /// Words as the player typed them, such as a save's name.
    Text(String),
}

impl Command {
    /// The noun that stands for "all" after a verb that [takes it](super::Verb::or_all).
    pub const ALL: &str = "all";

    /// The noun for going on with the last walk.
    pub const ONWARD: &str = "onward";

    pub fn new(verb: &str) -> Self {
        Self { verb: verb.to_owned(), terms: Vec::new() }
    }

    pub fn noun(mut self, id: impl AsRef<str>) -> Self {
        self.terms.push(Term::Noun(id.as_ref().to_owned()));
        self
    }

    pub fn number(mut self, number: u32) -> Self {
        self.terms.push(Term::Number(number));
        self
    }

    pub fn with_text(mut self, words: &str) -> Self {
        self.terms.push(Term::Text(words.to_owned()));
        self
    }

    /// The id of the first noun.
    pub fn object(&self) -> Option<&str> {
        self.nouns().next()
    }

    /// The first noun that is a `T`.
    pub fn object_as<T: FromStr>(&self) -> Option<T> {
        self.nouns().find_map(|id| id.parse().ok())
    }

    pub fn nouns(&self) -> impl Iterator<Item = &str> {
        self.terms.iter().filter_map(Term::try_as_noun_ref).map(String::as_str)
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.terms.iter().filter_map(Term::try_as_number_ref).copied()
    }

    pub fn text(&self) -> Option<&str> {
        self.terms.iter().find_map(Term::try_as_text_ref).map(String::as_str)
    }
}

/// Reads the canonical spelling. Whether a game knows the verb and nouns is not checked.
impl From<&str> for Command {
    fn from(canonical: &str) -> Self {
        let mut words = canonical.split_whitespace();
        let verb = Self::new(words.next().unwrap_or_default());
        words.fold(verb, |command, word| match word.parse() {
            Ok(number) => command.number(number),
            Err(_) => command.noun(word),
        })
    }
}

impl From<String> for Command {
    fn from(canonical: String) -> Self {
        canonical.as_str().into()
    }
}

impl From<Command> for String {
    fn from(command: Command) -> Self {
        command.to_string()
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.verb)?;
        self.terms.iter().try_for_each(|term| match term {
            Term::Noun(words) | Term::Text(words) => write!(f, " {words}"),
            Term::Number(number) => write!(f, " {number}"),
        })
    }
}
