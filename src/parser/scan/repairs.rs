//! A speaker's own corrections: "two west, sorry, east" is "two east".

use super::tokens::Token;
use crate::engine::Kind;
use crate::parser::lexicon::{Pause, Role, Sense, Trust};

/// How far back a correction reaches, in tokens.
const REACH: usize = 6;
const NUMBER: Kind = Kind("number");
const SUBJECT: Kind = Kind("subject of a question");

/// What a token is a case of, if it can be corrected.
fn class(token: &Token) -> Option<Kind> {
    let noun = token.nouns().next().filter(|_| token.is_noun()).map(|(noun, _)| noun.kind);
    let subject = token.senses(Trust::Exact).find_map(Sense::implied).map(|_| SUBJECT);
    token.number.filter(|_| !token.is_preposition()).map(|_| NUMBER).or(noun).or(subject)
}

/// Each word of a correction takes the place of the last one like it.
pub fn repaired<'a>(mut tokens: Vec<Token<'a>>) -> Vec<Token<'a>> {
    let is_marker = |token: &Token| token.is_any(&[Role::Oops, Role::Corrections]);
    let follows_content = |at: &usize| class(&tokens[at - 1]).is_some() && is_marker(&tokens[*at]);
    let Some(at) = (1..tokens.len()).rfind(follows_content) else { return tokens };
    let is_lead_in = |it: &&Token| is_marker(it) || it.is_slight() && class(it).is_none();
    let start = at + tokens[at..].iter().take_while(is_lead_in).count();
    let is_part = |it: &&Token| !it.is_firm_verb() || class(it) == Some(SUBJECT);
    let new = tokens[start..].iter().take(REACH).take_while(is_part).filter_map(class);
    let mut old: Vec<usize> = Vec::new();
    for wanted in new {
        let is_it = |it: &usize| !old.contains(it) && class(&tokens[*it]) == Some(wanted);
        old.extend((at.saturating_sub(REACH)..at).rfind(is_it));
    }
    // "The knife, no umbrella" corrects nothing.
    let is_plain = |first: &Token| {
        first.is_direction() || !first.is_noun() || first.pause != Pause::None || start > at + 1
    };
    let first = tokens.get(start).filter(|it| class(it).is_some() && !old.is_empty());
    if first.is_some_and(|first| is_plain(first) || tokens[at].is(Role::Oops)) {
        tokens[start].pause = Pause::None;
        tokens.drain(at..start);
        old.sort_unstable();
        old.into_iter().rev().for_each(|at| _ = tokens.remove(at));
    }
    tokens
}
