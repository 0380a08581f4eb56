//! What one clause asks for: the verb that fits best, or a noun's own verb, or why there is none.

mod counts;
mod fit;
mod leftovers;
mod mentions;
mod questions;
mod reader;
mod result;
mod terms;
mod verbless;
mod verbs;

pub use fit::Grade;
pub use reader::Reader;
pub use result::Reading;

use crate::engine::Verb;
use crate::parser::intent::{Failure, Order};
use crate::parser::lexicon::{Role, Trust};
use crate::parser::scan::Token;
use result::failure;
use verbless::{chosen, numbers};

impl Reader<'_> {
    pub fn read(&self, tokens: &[Token]) -> Reading {
        // "Go to the kitchen, not the garage" is an order; "take the ball not" is none.
        let explained = tokens.iter().skip(1).position(Token::opens_explanation).map(|at| at + 1);
        let own = &tokens[..explained.unwrap_or(tokens.len())];
        if let Some(at) = own.iter().position(|token| token.is(Role::Negation)) {
            let before = self.read(&tokens[..at]);
            if before.grade == Grade::Supported && tokens[at..].iter().any(Token::is_noun) {
                return before;
            }
            let is_act = |token: &Token| token.verbs().any(|verb| verb.acts() && !verb.is_answer());
            if tokens.iter().any(|token| !token.is_slight() || is_act(token)) {
                return failure(Failure::Negated);
            }
        }
        self.read_past_negation(tokens)
    }

    /// "Why can't I go east?" asks about going east.
    pub fn read_past_negation(&self, tokens: &[Token]) -> Reading {
        if let Some(reading) = chosen(tokens) {
            return reading;
        }
        let is_clean = tokens.iter().all(Token::is_slight);
        let is_remark = tokens.iter().any(Token::is_remark);
        let is_firm = |token: &Token, trust| trust == Trust::Exact && !token.is_slight();
        let is_guess = |token: &Token, _| !token.is_exact() && !token.is_slight() && !is_remark;
        let is_asking = |token: &Token, trust| {
            trust == Trust::Exact && token.is(Role::Questions) && !token.verbs().any(Verb::acts)
        };
        let guessed = || self.by_verb(tokens, is_guess);
        let slight = || self.by_verb(tokens, |_, trust| is_clean && trust == Trust::Exact);
        let is_doubtful = |it: &Reading| it.order().is_some_and(Order::is_doubtful);
        let bare = || self.bare(tokens);
        match self.by_verb(tokens, is_firm) {
            // "Go north" is in some games a move, whose verb only the noun knows.
            Some(firm) if firm.grade <= Grade::Passing => {
                let is_better = |other: &Reading| other.grade == Grade::Supported;
                guessed().filter(is_better).or_else(|| bare().filter(is_better)).unwrap_or(firm)
            }
            Some(firm) => firm,
            // "Where's the dog?" has no verb but its question word.
            None if let Some(asked) = self.by_verb(tokens, is_asking)
                && asked.grade == Grade::Supported =>
            {
                asked
            }
            None => match (bare(), guessed()) {
                (Some(bare), Some(guess)) if is_doubtful(&bare) && !is_doubtful(&guess) => guess,
                (bare, guessed) => bare
                    .or(guessed)
                    .or_else(slight)
                    .or_else(|| numbers(tokens))
                    .unwrap_or_else(|| self.unread(tokens)),
            },
        }
    }
}
