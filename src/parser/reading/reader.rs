//! What every way of reading a clause starts from.

use crate::engine::{Command, Direction, Grammar, Noun, Verb};
use crate::parser::lexicon::Orthography;
use crate::parser::scan::Token;

/// Only so many of a clause's verbs are weighed, which keeps the time linear.
pub const MOST_VERBS: usize = 12;

pub struct Reader<'r> {
    pub grammar: &'r Grammar,
    pub orthography: &'r Orthography,
    pub line: &'r str,
    pub awaited: Option<&'r Verb>,
}

impl Reader<'_> {
    pub fn verb_for(&self, noun: &Noun) -> Option<Verb> {
        let usual = self.grammar.bare.iter().find(|(kind, _)| *kind == noun.kind);
        let usual = usual.and_then(|(_, id)| self.grammar.verb(id));
        // A direction is a command of its own, and no answer to "Which thing?".
        self.awaited
            .filter(|verb| verb.takes(noun.kind) && noun.kind != Direction::KIND)
            .or(usual)
            .copied()
    }

    /// What is usually done with the noun that a token names.
    pub fn usual(&self, token: &Token) -> Option<Command> {
        let (noun, _) = token.nouns().next().filter(|_| token.is_firm_noun())?;
        let verb = self.verb_for(noun).or(self.grammar.verb("examine").copied())?;
        let command = Command::new(verb.id);
        Some(if verb.takes(noun.kind) { command.noun(&noun.id) } else { command })
    }

    pub fn typed(&self, tokens: &[Token]) -> String {
        self.line[tokens[0].span.start..tokens[tokens.len() - 1].span.end].to_owned()
    }

    /// The words from the first of these tokens to the last.
    pub fn span(&self, tokens: &[Token], places: &[usize]) -> Option<String> {
        Some(self.typed(&tokens[*places.iter().min()?..=*places.iter().max()?]))
    }

    pub fn marks_after(&self, token: &Token) -> &str {
        self.line[token.span.end..].split(char::is_alphanumeric).next().unwrap_or_default()
    }

    pub fn marks_before(&self, token: &Token) -> &str {
        self.line[..token.span.start].rsplit(char::is_alphanumeric).next().unwrap_or_default()
    }
}
