//! What one clause asks for: the verb that fits best, or a noun's own verb, or why there is none.

use std::ops::Range;

use super::bare::numbers;
use super::fit::{Fit, Grade};
use super::matching::Meaning;
use super::sense::{Role, Trust};
use super::tokens::Token;
use super::{Failure, Intent, Order, Target};
use crate::engine::{Command, Grammar, Noun, Stakes, Verb};

/// Only so many of a clause's verbs are weighed, which keeps the time linear.
pub const MOST_VERBS: usize = 12;

pub struct Reader<'r> {
    pub grammar: &'r Grammar,
    pub line: &'r str,
    pub awaited: Option<&'r Verb>,
}

pub struct Reading {
    pub intents: Vec<Intent>,
    pub grade: Grade,
}

impl Reading {
    pub fn orders_mut(&mut self) -> impl Iterator<Item = &mut Order> {
        self.intents.iter_mut().filter_map(|intent| match intent {
            Intent::Order(order) => Some(order),
            _ => None,
        })
    }
}

impl Reader<'_> {
    pub fn read(&self, tokens: &[Token]) -> Reading {
        // "Go to the kitchen, not the garage" is an order; "take the ball not" is none.
        if let Some(at) = tokens.iter().position(|token| token.is(Role::Negation)) {
            let before = self.read(&tokens[..at]);
            if before.grade == Grade::Supported && tokens[at..].iter().any(Token::is_noun) {
                return before;
            }
            if tokens.iter().any(|token| !token.is_slight()) {
                return failure(Failure::Negated);
            }
        }
        let with_verb = |is_tried: &dyn Fn(&Token, Meaning) -> bool| self.by_verb(tokens, is_tried);
        let is_clean = tokens.iter().all(Token::is_slight);
        let firm = with_verb(&|token, meaning| meaning.trust == Trust::Exact && !token.is_slight());
        let is_remark = tokens.iter().any(Token::is_remark);
        let guessed =
            || with_verb(&|token, _| !token.is_exact() && !token.is_slight() && !is_remark);
        let slight = || with_verb(&|_, meaning| is_clean && meaning.trust == Trust::Exact);
        let bare = || self.bare(tokens);
        match firm {
            // "Go north" is in some games a move, whose verb only the noun knows.
            Some(firm) if firm.grade <= Grade::Passing => {
                let is_better = |other: &Reading| other.grade == Grade::Supported;
                guessed().filter(is_better).or_else(|| bare().filter(is_better)).unwrap_or(firm)
            }
            Some(firm) => firm,
            None => match (bare(), guessed()) {
                (Some(bare), Some(guessed)) if is_doubtful(&bare) && !is_doubtful(&guessed) => {
                    guessed
                }
                (bare, guessed) => bare
                    .or(guessed)
                    .or_else(slight)
                    .or_else(|| numbers(tokens))
                    .unwrap_or_else(|| self.unread(tokens)),
            },
        }
    }

    pub fn verb_for(&self, noun: &Noun) -> Option<Verb> {
        let usual = self.grammar.bare.iter().find(|(kind, _)| *kind == noun.kind);
        let usual = usual.and_then(|(_, id)| self.grammar.verb(id));
        self.awaited.filter(|verb| verb.takes(noun.kind)).or(usual).copied()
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
        let words = unknown.map(|at| self.typed(tokens, at..at + 1));
        failure(match (tokens.iter().find_map(|token| self.usual(token)), words) {
            (Some(instead), words) => {
                Failure::NoVerb { words: words.filter(|_| !is_remark), instead }
            }
            (None, Some(words)) => Failure::Unknown { words },
            (None, None) => Failure::Empty,
        })
    }

    pub fn typed(&self, tokens: &[Token], range: Range<usize>) -> String {
        self.line[tokens[range.start].span.start..tokens[range.end - 1].span.end].to_owned()
    }
}

pub fn orders(verb: Verb, fit: Fit, is_musing: bool) -> Reading {
    let guesses = fit.used.iter().filter(|meaning| meaning.trust != Trust::Exact);
    let is_guess = guesses.clone().any(|meaning| meaning.trust == Trust::Doubtful);
    let doubtful = verb.stakes == Stakes::Costly && (is_guess || is_musing);
    let mut corrections: Vec<String> = guesses.map(|guess| guess.phrase.written.clone()).collect();
    let order = |target: Target| {
        Intent::Order(Order {
            doubtful,
            corrections: std::mem::take(&mut corrections),
            ..Order::new(verb, target)
        })
    };
    Reading { intents: fit.targets.into_iter().map(order).collect(), grade: fit.grade }
}

fn is_doubtful(reading: &Reading) -> bool {
    reading.intents.iter().any(|intent| matches!(intent, Intent::Order(order) if order.doubtful))
}

pub fn failure(failure: Failure) -> Reading {
    Reading { intents: vec![Intent::Failure(failure)], grade: Grade::Misfit }
}
