//! What every way of reading a clause ends in.

use super::counts::times;
use super::fit::{Fit, Grade};
use super::reader::Reader;
use crate::engine::Verb;
use crate::parser::intent::{Doubt, Failure, Intent, Order, Target};
use crate::parser::lexicon::{Role, Trust};
use crate::parser::scan::Token;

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
        self.orders_mut()
            .filter(|order| is_doubted(order))
            .for_each(|it| it.doubts.push(Doubt::Talk));
    }

    fn orders_mut(&mut self) -> impl Iterator<Item = &mut Order> {
        self.intents.iter_mut().filter_map(Intent::try_as_order_mut)
    }
}

impl Reader<'_> {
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
