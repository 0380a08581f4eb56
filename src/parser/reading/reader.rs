//! What every way of reading a clause starts from, and what it ends in.

use super::counts::times;
use super::fit::{Fit, Grade};
use crate::engine::{Command, Direction, Grammar, Noun, Verb};
use crate::parser::intent::{Doubt, Failure, Intent, Order, Target};
use crate::parser::lexicon::{Orthography, Role, Trust};
use crate::parser::scan::Token;

/// Only so many of a clause's verbs are weighed, which keeps the time linear.
pub const MOST_VERBS: usize = 12;

pub struct Reader<'r> {
    pub grammar: &'r Grammar,
    pub orthography: &'r Orthography,
    pub line: &'r str,
    pub awaited: Option<&'r Verb>,
}

pub struct Reading {
    pub intents: Vec<Intent>,
    pub grade: Grade,
    /// Which token is the verb, if one was typed.
    pub verb_at: Option<usize>,
}

impl Reading {
    pub fn new(intents: Vec<Intent>, grade: Grade) -> Self {
        Self { intents, grade, verb_at: None }
    }

    pub fn order(&self) -> Option<&Order> {
        self.intents.iter().find_map(Intent::try_as_order_ref)
    }

    /// The failure, if that is all that it holds.
    pub fn failure(&self) -> Option<&Failure> {
        if let [Intent::Failure(failure)] = &self.intents[..] { Some(failure) } else { None }
    }

    pub fn doubt(&mut self, is_doubted: impl Fn(&Order) -> bool) {
        self.orders_mut().filter(|order| is_doubted(order)).for_each(|it| it.doubts.push(Doubt::Talk));
    }

    fn orders_mut(&mut self) -> impl Iterator<Item = &mut Order> {
        self.intents.iter_mut().filter_map(Intent::try_as_order_mut)
    }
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

    pub fn unread(&self, tokens: &[Token]) -> Reading {
        let is_remark = tokens.iter().any(|token| token.is(Role::Remark));
        let unknown = tokens.iter().position(Token::is_unknown);
        let words = unknown.map(|at| self.typed(&tokens[at..=at]));
        failure(match (tokens.iter().find_map(|token| self.usual(token)), words) {
            (Some(instead), words) => {
                Failure::NoVerb { words: words.filter(|_| !is_remark), instead }
            }
            (None, Some(words)) => Failure::Unknown { words },
            (None, None) => Failure::Empty,
        })
    }

    pub fn typed(&self, tokens: &[Token]) -> String {
        self.line[tokens[0].span.start..tokens[tokens.len() - 1].span.end].to_owned()
    }

    pub fn marks_after(&self, token: &Token) -> &str {
        self.line[token.span.end..].split(char::is_alphanumeric).next().unwrap_or_default()
    }

    pub fn marks_before(&self, token: &Token) -> &str {
        self.line[..token.span.start].rsplit(char::is_alphanumeric).next().unwrap_or_default()
    }
}

pub fn orders(verb: Verb, tokens: &[Token], fit: Fit, mut doubts: Vec<Doubt>) -> Reading {
    let guesses = fit.used.iter().filter(|meaning| meaning.trust != Trust::Exact);
    doubts.extend(guesses.clone().find(|it| it.trust == Trust::Doubtful).map(|_| Doubt::Spelling));
    let mut corrections: Vec<String> = guesses.map(|guess| guess.phrase.written.clone()).collect();
    let order = |target: Target| {
        let (doubts, corrections) = (doubts.clone(), std::mem::take(&mut corrections));
        Intent::Order(Order { doubts, corrections, ..Order::new(verb, target) })
    };
    let once: Vec<Intent> = fit.targets.into_iter().map(order).collect();
    Reading::new(vec![once; times(tokens, &verb)].concat(), fit.grade)
}

pub fn failure(failure: Failure) -> Reading {
    Reading::new(vec![Intent::Failure(failure)], Grade::Misfit)
}
