//! Words that only get attention, as in "wait, where am I?" and "Kahlua, sit".

use super::boundaries::{Clause, Link};
use crate::engine::{Manner, Stakes};
use crate::parser::intent::Intent;
use crate::parser::lexicon::Role;
use crate::parser::reading::Reader;
use crate::parser::scan::Token;

/// The clauses, less a hail at either end. Before a move, "wait," starts a chain and so stays.
pub fn without_hails<'c>(clauses: &'c [Clause], tokens: &[Token], reader: &Reader) -> &'c [Clause] {
    let own = |clause: &Clause| &tokens[clause.tokens.clone()];
    let is_filler = |clause: &Clause| own(clause).iter().all(|token| token.is(Role::Filler));
    let is_interjection = |clause: &Clause| only(own(clause), |t| t.is(Role::Interjections));
    let is_name = |clause: &Clause| {
        let listens = |kind| reader.grammar.listeners.contains(&kind);
        only(own(clause), |token| token.nouns().any(|(noun, _)| listens(noun.kind)))
    };
    let is_talk = |clause: &Clause| !is_filler(clause) && is_talk(own(clause), reader);

    let is_hail = |clause: &Clause| is_interjection(clause) || is_name(clause);
    let length = clauses.iter().take_while(|c| is_hail(c) || is_filler(c)).count();
    let (opening, rest) = clauses.split_at(length);
    // Filler goes only with a hail: on its own, "yes," may be an answer.
    let hails = opening.iter().any(is_hail)
        && clauses.iter().take(length + 1).all(|clause| clause.link == Link::Comma);
    let clauses = match rest.first() {
        Some(next) if hails && (opening.iter().all(is_filler) || is_talk(next)) => rest,
        _ => clauses,
    };
    match clauses {
        [.., before, last] if last.link == Link::Comma && is_name(last) && is_talk(before) => {
            &clauses[..clauses.len() - 1]
        }
        _ => clauses,
    }
}

/// Whether there is such a word, with nothing but small words around it.
fn only(tokens: &[Token], is_wanted: impl Fn(&Token) -> bool) -> bool {
    tokens.iter().any(&is_wanted) && tokens.iter().all(|t| is_wanted(t) || t.is_slight())
}

/// Whether a clause asks, chats or takes something back, and so makes no move.
fn is_talk(tokens: &[Token], reader: &Reader) -> bool {
    match reader.read(tokens).intents.first() {
        Some(Intent::Order(order)) => {
            order.verb.stakes != Stakes::Costly || order.verb.manner == Manner::TakesBack
        }
        Some(Intent::Quip(_)) => true,
        _ => false,
    }
}
