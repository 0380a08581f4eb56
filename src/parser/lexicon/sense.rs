//! What a word or phrase can mean.

use strum::EnumString;

use crate::engine::{Grammar, Noun, Verb};
use crate::language::Entry;

#[derive(Clone, Debug)]
pub enum Sense {
    /// With the nouns that the phrase implies, joined by underscores: "climb" is `go up`.
    Verb(Verb, Option<String>),
    Noun(Noun),
    Quip(String),
    Number(u32),
    Role(Role),
}

/// The sentences in which a list of words counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Orders,
    /// Those of the grammar's [`Inquiry`](crate::engine::Inquiry).
    Questions,
    Both,
}

/// The jobs of small words. Each is a list in the vocabulary, under this name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Filler,
    Articles,
    Negation,
    And,
    Then,
    It,
    Them,
    All,
    Except,
    /// Marks a destination.
    To,
    /// Marks a place that is not the destination.
    From,
    /// Opens detail that may be ignored: "near the fridge".
    Near,
    /// Ties a noun to the one before it.
    Of,
    /// Follows a count of repeats.
    Times,
    /// Opens an explanation, in which anything may be said: "because", "which is".
    Explanations,
    /// Opens a condition for stopping, which only a phrase that lists it can honour.
    Until,
    /// Someone else in the room, who is being spoken to or about.
    Bystanders,
    /// Makes a sentence a statement, not an order.
    Remark,
    /// Opens a question.
    Questions,
    /// Makes all of its sentence a matter of thought: "if", "suppose".
    Suppositions,
    /// Opens an order that is put as a question: "could you".
    Requests,
    /// Opens what may be either a request or a question: "can I".
    Permission,
    /// Before an option's number: "pick 2".
    Choosing,
    /// Before a word that mends the last line.
    Oops,
    /// Between a word and the one that is to take its place: "west, no, east".
    Corrections,
    /// Before a question, only gets attention: "wait, where am I?"
    Interjections,
    /// Leaves, whatever is said before or after it: "nice talking to you goodbye".
    Farewells,
    OtherVerbs,
    OtherWords,
}

impl Sense {
    /// What an entry's phrases mean. Another game's verbs and nouns are still real words here.
    pub fn of(entry: &Entry, grammar: &Grammar) -> Vec<Self> {
        if let Some(id) = entry.names() {
            let named = grammar.nouns_named(id).filter(|noun| noun.name.is_some());
            let of_kind = named.filter(|noun| Some(noun.kind.0) == entry.attribute.as_deref());
            return of_kind.cloned().map(Self::Noun).collect();
        }
        let listed = |id| grammar.nouns.iter().filter(move |noun| noun.entry() == id);
        let sense = match entry.id.split_once('-') {
            Some(("verb", id)) => Some(match grammar.verb(id) {
                Some(verb) => Self::Verb(*verb, entry.attribute.clone()),
                None => Self::Role(Role::OtherVerbs),
            }),
            Some(("noun", id)) if listed(id).next().is_some() => {
                return listed(id).cloned().map(Self::Noun).collect();
            }
            Some(("noun", _)) => Some(Self::Role(Role::OtherWords)),
            Some(("quip", id)) => Some(Self::Quip(id.to_owned())),
            Some(("number", digits)) => digits.parse().ok().map(Self::Number),
            _ => entry.id.parse().ok().map(Self::Role),
        };
        Vec::from_iter(sense)
    }

    /// A question has its own words for where and for "not", as each changes what is asked.
    pub fn scope(&self, entry: &Entry, grammar: &Grammar) -> Scope {
        use Role::*;
        let Some(inquiry) = grammar.inquiry else { return Scope::Orders };
        match self {
            _ if entry.is_about(inquiry.topic) => Scope::Questions,
            Self::Noun(noun) if noun.kind == inquiry.lacks => Scope::Questions,
            Self::Noun(_) | Self::Role(Filler | Articles | And | Then | It | Of) => Scope::Both,
            Self::Role(Questions | Requests | Explanations | Oops | Corrections) => Scope::Both,
            _ => Scope::Orders,
        }
    }

    pub fn verb(&self) -> Option<&Verb> {
        if let Self::Verb(verb, _) = self { Some(verb) } else { None }
    }

    pub fn implied(&self) -> Option<&str> {
        if let Self::Verb(_, nouns) = self { nouns.as_deref() } else { None }
    }

    pub fn noun(&self) -> Option<&Noun> {
        if let Self::Noun(noun) = self { Some(noun) } else { None }
    }

    pub fn role(&self) -> Option<Role> {
        if let Self::Role(role) = self { Some(*role) } else { None }
    }

    pub fn number(&self) -> Option<u32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// Whether it is something to do that this game answers.
    pub fn is_deed(&self) -> bool {
        matches!(self, Self::Verb(..) | Self::Quip(_))
    }

    pub fn names(&self, id: &str) -> bool {
        matches!(self, Self::Noun(noun) if noun.id == id)
    }
}

impl Role {
    /// Whether a word with this role is usually no more than that: "I" is seldom "inventory".
    pub fn outweighs_other_senses(self) -> bool {
        use Role::*;
        !matches!(self, From | Interjections | Farewells | Times | Choosing | Oops | Corrections)
            && !matches!(self, OtherVerbs | OtherWords)
    }
}

/// How surely typed letters are a known word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// It may well be another real word: "bell" for "ball".
    Doubtful,
    /// It sounds the same, or a finger slipped.
    Likely,
    Exact,
}
