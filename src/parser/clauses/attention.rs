//! Words that only get attention, as in "wait, where am I?" and "right, go north".

use super::boundaries::Link;
use super::said::Said;
use crate::engine::{Manner, Stakes};
use crate::parser::intent::{Intent, Mood};
use crate::parser::lexicon::Role;
use crate::parser::scan::Token;

/// How many clauses at the start of a line only get attention. Before a move, "wait," starts a
/// chain and so stays.
pub fn opening(line: &[Said]) -> usize {
    let is_filler = |said: &Said| said.tokens.iter().all(|token| token.is(Role::Filler));
    let is_hail = |said: &Said| said.is_only(|token| token.is(Role::Interjections));
    let length = line.iter().take_while(|said| is_hail(said) || is_filler(said)).count();
    let (opening, rest) = line.split_at(length);
    // Filler goes only with a hail: on its own, "yes," may be an answer.
    let hails = opening.iter().any(is_hail)
        && line.iter().take(length + 1).all(|said| said.link == Link::Comma);
    match rest.first() {
        Some(next) if hails && (opening.iter().all(is_filler) || is_talk(next)) => length,
        _ => 0,
    }
}

/// Whether a clause asks, chats or takes something back, and so makes no move.
fn is_talk(said: &Said) -> bool {
    match said.reading.order() {
        Some(order) => {
            order.mood != Mood::Order
                || order.verb.stakes != Stakes::Costly
                || order.verb.manner == Manner::TakesBack
        }
        None => {
            !matches!(said.reading.intents[..], [Intent::Number(_), ..])
                && !said.tokens.iter().all(Token::is_slight)
        }
    }
}
