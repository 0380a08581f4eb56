//! What the parser makes of a clause. Which thing is meant may depend on what is at hand when its
//! turn in a chain comes, so that is left open here.

use crate::engine::{Command, Term, Verb};

#[derive(Clone, Debug, PartialEq, strum::EnumTryAs)]
pub enum Intent {
    Order(Order),
    /// An option's number.
    Number(u32),
    /// A question about the option with this number.
    AboutNumber(u32),
    /// Something that players always try, by the id of its reply.
    Quip(String),
    /// A noun that was only talked about, which "it" may mean from now on.
    Aside(String),
    /// Words that were passed over, which the player is told of.
    Skipped(String),
    Failure(Failure),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub verb: Verb,
    pub target: Target,
    pub mood: Mood,
    pub doubts: Vec<Doubt>,
    /// What misspelled words were taken for.
    pub corrections: Vec<String>,
}

/// Why an order may not be what was meant. The session weighs each against what the act costs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Only a noun was typed.
    Bare,
    /// These words say where, which or how, in a way that the game has no use for.
    Detail(String),
    /// These words stand where only the order should, and may be the real verb or object.
    Words(String),
    /// A mended word may well have been another.
    Spelling,
    /// It may be part of talk about something else.
    Talk,
    Hearing,
}

/// How an act was spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Order,
    /// "Can I...?" is an order if the act costs nothing, and otherwise a question.
    Permission,
    Question,
    Remark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Terms(Vec<Term>),
    /// A word that names several nouns.
    OneOf(Vec<String>),
    Unnamed,
    It,
    Them,
    All {
        except: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// No words, or only small talk.
    Empty,
    Negated,
    Unknown {
        words: String,
    },
    /// A known noun, with words around it that ask for nothing that the game has.
    NoVerb {
        words: Option<String>,
        instead: Command,
    },
    /// A known verb, whose object is unknown, or else is a noun that goes with another verb.
    Misfit {
        verb: Verb,
        verb_words: String,
        words: String,
        instead: Option<Command>,
    },
}

impl Order {
    pub fn new(verb: Verb, target: Target) -> Self {
        Self { verb, target, mood: Mood::Order, doubts: Vec::new(), corrections: Vec::new() }
    }

    /// Whether it is an act that may not have been asked for at all.
    pub fn is_doubtful(&self) -> bool {
        let is_slight = |doubt: &Doubt| matches!(doubt, Doubt::Bare | Doubt::Detail(_));
        self.verb.acts() && !self.doubts.iter().all(is_slight)
    }

    pub fn is_bare(&self) -> bool {
        self.doubts.contains(&Doubt::Bare)
    }

    /// Nothing, if what it is aimed at has yet to be worked out.
    pub fn command(&self) -> Option<Command> {
        let terms = match &self.target {
            Target::Terms(terms) => terms.clone(),
            Target::Unnamed => Vec::new(),
            _ => return None,
        };
        Some(Command { terms, ..Command::new(self.verb.id) })
    }

    pub fn exactly(verb: Verb, command: Command) -> Self {
        Self::new(verb, Target::Terms(command.terms))
    }
}

impl Target {
    pub fn first_noun(&self) -> Option<&str> {
        let Self::Terms(terms) = self else { return None };
        terms.iter().find_map(|term| match term {
            Term::Noun(id) => Some(id.as_str()),
            _ => None,
        })
    }

    pub fn noun(id: &str) -> Self {
        Self::Terms(vec![Term::Noun(id.to_owned())])
    }
}
