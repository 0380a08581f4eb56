//! Where one order ends and the next begins. "And" and commas also join lists and trailing detail,
//! so the nouns and verbs on either side decide.

use std::ops::Range;

use itertools::Itertools;

use crate::engine::{Direction, Object, Stakes, Verb};
use crate::parser::lexicon::{Pause, Role, Trust};
use crate::parser::reading::Reader;
use crate::parser::scan::Token;

/// A clause's verb is looked for this near its ends, which keeps the time linear.
pub const REACH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Comma,
    And,
    Then,
}

pub struct Clause {
    pub tokens: Range<usize>,
    /// What joins it to the clause before.
    pub link: Link,
}

/// Cuts at every link, then joins again what belongs together.
pub fn gather(tokens: &[Token], reader: &Reader) -> Vec<Clause> {
    let join = |last: Clause, next: Clause| {
        let piece = &tokens[next.tokens.clone()];
        match belong_together(near_end(tokens, &last), piece, next.link, reader) {
            true => Ok(Clause { tokens: last.tokens.start..next.tokens.end, link: last.link }),
            false => Err((last, next)),
        }
    };
    cut(tokens).into_iter().coalesce(join).collect()
}

fn near_end<'t, 'a>(tokens: &'t [Token<'a>], clause: &Clause) -> &'t [Token<'a>] {
    let Range { start, end } = clause.tokens;
    &tokens[start.max(end.saturating_sub(REACH))..end]
}

fn cut(tokens: &[Token]) -> Vec<Clause> {
    let mut pieces: Vec<Clause> = Vec::new();
    let mut link = Some(Link::Comma);
    for (at, token) in tokens.iter().enumerate() {
        // Spanish "e" is "and" between two things, and otherwise "east".
        let is_between = at > 0
            && token.pause != Pause::Dot
            && at + 1 < tokens.len()
            && tokens[at - 1].number.is_none();
        if token.is_any(&[Role::And, Role::Then])
            && (is_between || token.verbs().count() == 0 && !token.is_noun())
        {
            let is_then = token.is(Role::Then) || link == Some(Link::Then);
            link = Some(if is_then { Link::Then } else { Link::And });
            continue;
        }
        let runs_on = pieces.last().is_some_and(|last| runs_on(near_end(tokens, last), token));
        let by_pause = match token.pause {
            Pause::None if sets_off_farewell(tokens, at) => Some(Link::Comma),
            Pause::None => runs_on.then_some(Link::Then),
            Pause::Dot => Some(Link::Then),
            Pause::Comma | Pause::Stop => Some(Link::Comma),
        };
        match (link.take().or(by_pause), pieces.last_mut()) {
            (None, Some(last)) => last.tokens.end = at + 1,
            (link, _) => {
                pieces.push(Clause { tokens: at..at + 1, link: link.unwrap_or(Link::Comma) })
            }
        }
    }
    pieces
}

/// A farewell at either end of the line is a clause of its own.
fn sets_off_farewell(tokens: &[Token], at: usize) -> bool {
    at == 1 && tokens[0].is(Role::Farewells)
        || tokens[at].is(Role::Farewells)
            && !tokens[at.saturating_sub(1)].is(Role::Negation)
            && tokens[at + 1..].iter().take(REACH).all(Token::is_slight)
}

/// Whether a second order starts with no word to say so: "go to the kitchen to get the ball".
fn runs_on(before: &[Token], next: &Token) -> bool {
    let before = match before {
        [rest @ .., last] if last.is(Role::To) && !last.is_noun() => rest,
        _ => before,
    };
    // "N e take".
    if next.is_firm_verb() && before.iter().all(|t| t.is_direction() && !t.is_slight()) {
        let is_apart = |verb: &Verb| verb.acts() && !verb.goes_with(Direction::KIND);
        return !before.is_empty() && !next.is_unknown() && next.verbs().all(is_apart);
    }
    let [rest @ .., object] = before else { return false };
    let is_explained = rest.iter().any(Token::opens_explanation);
    let is_other = |verb: &Verb| next.verbs().all(|own| own.id != verb.id);
    let has_object = |verb: &Verb| object.nouns().any(|(noun, _)| verb.takes(noun.kind));
    // But "heading south was a mistake" takes nothing back.
    next.is_firm_verb()
        && next.verbs().any(|verb| !verb.acts() || !next.opens_as_question)
        && object.is_noun()
        && !is_explained
        && !object.is(Role::Articles)
        && rest.iter().flat_map(Token::verbs).any(|verb| has_object(verb) && is_other(verb))
}

fn belong_together(before: &[Token], piece: &[Token], link: Link, reader: &Reader) -> bool {
    let fit = |verbs: &[Verb], tokens: &[Token]| {
        let mut nouns = tokens.iter().flat_map(Token::nouns);
        nouns.any(|(noun, meaning)| {
            meaning.trust >= Trust::Likely && verbs.iter().any(|verb| verb.goes_with(noun.kind))
        })
    };
    let is_plain = |token: &Token| {
        let is_remark = token.is_remark() && !token.is(Role::Near);
        !token.is_firm_verb() && !token.is(Role::Negation) && !is_remark
    };
    // "North, three squares".
    let is_count = |verbs: &[Verb]| {
        let is_number = |token: &Token| token.count().is_some();
        verbs.iter().any(|verb| matches!(verb.object, Object::Terms(_)))
            && link == Link::Comma
            && piece.iter().any(is_number)
            && !before.iter().any(is_number)
    };
    let (earlier, later) = (verbs(before), verbs(&piece[..piece.len().min(REACH)]));
    match (earlier.is_empty(), later.is_empty()) {
        (false, true) => {
            let is_detail = link == Link::Comma && piece[0].is_any(&[Role::Near, Role::Except]);
            // "Between the sofa and the table".
            let last = before.last().into_iter().flat_map(Token::nouns);
            let next =
                piece.iter().find(|token| token.is_noun()).into_iter().flat_map(Token::nouns);
            let is_alike = last.cartesian_product(next).any(|((a, _), (b, _))| a.kind == b.kind);
            let is_detail = is_detail || link == Link::And && is_alike;
            piece.iter().all(is_plain) && (is_detail || fit(&earlier, piece) || is_count(&earlier))
        }
        // "Ball und Seil nehmen": the verb comes last.
        (true, false) => {
            let comes_last =
                piece.len() == 1 || !piece[0].is_firm_verb() && piece.iter().any(Token::is_noun);
            link != Link::Then
                && piece[0].pause != Pause::Stop
                && comes_last
                && before.iter().all(is_plain)
                && fit(&later, before)
                && before.iter().all(|token| !token.is_unknown() && !token.is(Role::Remark))
        }
        // "2 north, 1 east" is one move.
        (true, true) => {
            let nouns = before.iter().flat_map(Token::nouns);
            let usual = nouns.filter_map(|(noun, _)| reader.verb_for(noun));
            let with_terms: Vec<Verb> =
                usual.filter(|v| matches!(v.object, Object::Terms(_))).collect();
            piece.iter().all(is_plain) && (fit(&with_terms, piece) || is_count(&with_terms))
        }
        (false, false) => false,
    }
}

fn verbs(tokens: &[Token]) -> Vec<Verb> {
    let is_thing = |at: usize| tokens[at].is_noun() && at > 0 && tokens[at - 1].is_slight();
    let firm = (0..tokens.len()).filter(|&at| !tokens[at].is_slight() && !is_thing(at));
    let is_guessed_noun = |at: &usize| !tokens[*at].is_exact() && tokens[*at].nouns().count() > 0;
    let verbs = firm.filter(|at| !is_guessed_noun(at)).flat_map(|at| tokens[at].verbs());
    verbs.filter(|verb| verb.stakes != Stakes::Passing).copied().collect()
}
