//! Where one order ends and the next begins. "And" and commas also join lists and trailing detail,
//! so the nouns and verbs on either side decide.

use std::ops::Range;

use super::fit::Grade;
use super::reading::{Reader, Reading};
use super::sense::{Role, Sense, Trust};
use super::tokens::{Meaning, Token};
use super::words::Pause;
use super::{Failure, Intent, Order, Target};
use crate::engine::{Object, Stakes, Term, Verb};

/// A clause's verb is looked for this near its ends, which keeps the time linear.
const REACH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    Comma,
    And,
    Then,
}

struct Clause {
    tokens: Range<usize>,
    /// What joins it to the clause before.
    link: Link,
}

pub fn read(tokens: &[Token], reader: &Reader) -> Vec<Intent> {
    let mut readings: Vec<(Reading, bool)> = Vec::new();
    let mut taken = 0;
    for clause in gather(tokens, reader) {
        let own = &tokens[clause.tokens.clone()];
        let is_negated = |(last, _): &(Reading, bool)| {
            matches!(last.intents.as_slice(), [Intent::Failure(Failure::Negated)])
        };
        if clause.tokens.start < taken
            || clause.link == Link::And && readings.last().is_some_and(is_negated)
        {
            continue;
        }
        let reading = match with_text(&tokens[clause.tokens.start..], reader.line) {
            Some((order, length)) => {
                taken = clause.tokens.start + length;
                Reading { intents: vec![Intent::Order(order)], grade: Grade::Supported }
            }
            None => reader.read(own),
        };
        let is_aside = is_aside(own, &reading, clause.link);
        readings.push((reading, is_aside));
    }
    if readings.iter().all(|(_, is_aside)| *is_aside) {
        let best = readings.into_iter().rev().max_by_key(|(reading, _)| {
            (reading.grade, !matches!(reading.intents[..], [Intent::Failure(Failure::Empty)]))
        });
        return best.map_or(vec![Intent::Failure(Failure::Empty)], |(best, _)| best.intents);
    }
    let kept = readings.into_iter().flat_map(|(reading, is_aside)| {
        reading.intents.into_iter().filter_map(move |intent| match intent {
            Intent::Failure(Failure::NoVerb { instead, .. }) if is_aside => {
                instead.object().map(|noun| Intent::Aside(noun.to_owned()))
            }
            _ => (!is_aside).then_some(intent),
        })
    });
    kept.collect()
}

/// Whether a clause is talk around the real order: "well, ...", "turn left and ...".
fn is_aside(tokens: &[Token], reading: &Reading, link: Link) -> bool {
    let is_other_verb = |at: usize| {
        let follows_article = at > 0 && tokens[at - 1].is(Role::Articles);
        tokens[at].is_firm_verb() && tokens[at].is_unknown() && !follows_article
    };
    let has_other_verb = (0..tokens.len()).any(is_other_verb);
    match reading.intents.first() {
        Some(Intent::Failure(Failure::Empty) | Intent::Quip(_)) | None => {
            tokens.iter().all(Token::is_slight)
        }
        Some(Intent::Failure(Failure::Unknown { .. })) => !has_other_verb && link == Link::Comma,
        Some(Intent::Failure(Failure::NoVerb { words, .. })) => {
            !has_other_verb && (words.is_none() || link == Link::Comma && tokens[0].is_slight())
        }
        Some(Intent::Failure(Failure::Misfit { verb, .. })) => is_journey(verb),
        Some(Intent::Order(order)) => {
            let is_chatter = order.doubtful && reading.grade < Grade::Supported;
            let is_slight =
                order.verb.stakes == Stakes::Free && tokens.iter().all(Token::is_slight);
            reading.grade == Grade::Aimless && order.target != Target::It || is_chatter || is_slight
        }
        // In "move 2 up and 1 over", that 1 is no option's number.
        Some(Intent::Number(_)) => tokens.iter().any(|token| token.number.is_none()),
        _ => false,
    }
}

fn is_journey(verb: &Verb) -> bool {
    matches!(verb.object, Object::Needed(_) | Object::Terms(_))
}

/// Cuts at every link, then joins again what belongs together.
fn gather(tokens: &[Token], reader: &Reader) -> Vec<Clause> {
    let mut clauses: Vec<Clause> = Vec::new();
    for piece in cut(tokens) {
        match clauses.last_mut() {
            Some(last)
                if belong_together(
                    near_end(tokens, last),
                    &tokens[piece.tokens.clone()],
                    piece.link,
                    reader,
                ) =>
            {
                last.tokens.end = piece.tokens.end;
            }
            _ => clauses.push(piece),
        }
    }
    clauses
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
        let is_between = at > 0 && at + 1 < tokens.len() && tokens[at - 1].number.is_none();
        if token.is_any(&[Role::And, Role::Then])
            && (is_between || token.verbs().count() == 0 && !token.is_noun())
        {
            let is_then = token.is(Role::Then) || link == Some(Link::Then);
            link = Some(if is_then { Link::Then } else { Link::And });
            continue;
        }
        let runs_on = pieces.last().is_some_and(|last| runs_on(near_end(tokens, last), token));
        let by_pause = match token.pause {
            Pause::None => runs_on.then_some(Link::Then),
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

/// Whether a second order starts with no word to say so: "go to the kitchen to get the ball".
fn runs_on(before: &[Token], next: &Token) -> bool {
    let before = match before {
        [rest @ .., last] if last.is(Role::To) && !last.is_noun() => rest,
        _ => before,
    };
    let [rest @ .., object] = before else { return false };
    let is_other = |verb: &Verb| next.verbs().all(|own| own.id != verb.id);
    let has_object = |verb: &Verb| object.nouns().any(|(noun, _)| verb.takes(noun.kind));
    next.is_firm_verb()
        && !next.is_unknown()
        && object.is_noun()
        && !object.is(Role::Articles)
        && rest.iter().flat_map(Token::verbs).any(|verb| has_object(verb) && is_other(verb))
}

fn belong_together(before: &[Token], piece: &[Token], link: Link, reader: &Reader) -> bool {
    let fit = |verbs: &[Verb], tokens: &[Token]| {
        let mut nouns = tokens.iter().flat_map(Token::nouns);
        nouns.any(|(noun, meaning)| {
            let takes = |verb: &Verb| verb.takes(noun.kind) || verb.about.contains(&noun.kind);
            meaning.trust >= Trust::Likely && verbs.iter().any(takes)
        })
    };
    let is_plain = |tokens: &[Token]| {
        tokens.iter().all(|token| !token.is_firm_verb() && !token.is_any(&[Role::Negation]))
    };
    // "North, three squares".
    let is_count = |verbs: &[Verb]| {
        let is_number = |token: &Token| token.number.is_some() && !token.is_slight();
        verbs.iter().any(|verb| matches!(verb.object, Object::Terms(_)))
            && link == Link::Comma
            && piece.iter().any(is_number)
            && !before.iter().any(is_number)
    };
    let (earlier, later) = (verbs(before), verbs(&piece[..piece.len().min(REACH)]));
    match (earlier.is_empty(), later.is_empty()) {
        (false, true) => {
            let is_detail = link == Link::Comma && piece[0].is_any(&[Role::Near, Role::Except]);
            is_plain(piece) && (is_detail || fit(&earlier, piece) || is_count(&earlier))
        }
        // "Ball und Seil nehmen": the verb comes last.
        (true, false) => {
            let comes_last =
                piece.len() == 1 || !piece[0].is_firm_verb() && piece.iter().any(Token::is_noun);
            link != Link::Then
                && comes_last
                && is_plain(before)
                && fit(&later, before)
                && before.iter().all(|token| !token.is_unknown() && !token.is(Role::Remark))
        }
        // "2 north, 1 east" is one move.
        (true, true) => {
            let nouns = before.iter().flat_map(Token::nouns);
            let usual = nouns.filter_map(|(noun, _)| reader.verb_for(noun));
            let with_terms: Vec<Verb> =
                usual.filter(|v| matches!(v.object, Object::Terms(_))).collect();
            is_plain(piece) && (fit(&with_terms, piece) || is_count(&with_terms))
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

/// "Please" or "thanks", as opposed to filler such as "first", which could be a name.
fn is_courtesy(word: &Token) -> bool {
    let is_reply = |meaning: Meaning| match &*meaning.phrase.sense {
        Sense::Verb(verb, _) => verb.stakes == Stakes::Passing,
        other => matches!(other, Sense::Quip(_)),
    };
    word.is(Role::Filler) && word.meanings().any(is_reply)
}

/// An order that keeps the player's own words, such as "save my first try", and its length.
fn with_text(tokens: &[Token], line: &str) -> Option<(Order, usize)> {
    let is_lead_in = |t: &&Token| t.is_slight() && !t.is_any(&[Role::Negation, Role::Remark]);
    let at = tokens.iter().take(REACH).take_while(is_lead_in).count();
    let exact = tokens.get(at)?.meanings().filter(|meaning| meaning.trust == Trust::Exact);
    let verb = exact.into_iter().find_map(|meaning| match *meaning.phrase.sense {
        Sense::Verb(verb, _) if verb.takes_text() => Some(verb),
        _ => None,
    })?;
    let rest = &tokens[at + 1..];
    let starts_order = |at: &usize| {
        let is_link = rest[*at].is_any(&[Role::And, Role::Then]);
        let next = rest[*at..].iter().take(REACH).find(|t| !t.is_any(&[Role::And, Role::Then]));
        (is_link || rest[*at].pause != Pause::None)
            && next.is_some_and(|next| next.is_firm_verb() && !next.is_unknown())
    };
    let length = (0..rest.len()).find(starts_order).filter(|_| verb.object == Object::Text);
    let words = &rest[..length.unwrap_or(rest.len())];
    let end = length.map_or(line.len(), |length| rest[length].span.start);
    let text = line.get(tokens[at].span.end..end).unwrap_or_default();
    let text =
        text.trim_start_matches([' ', ':', ',']).trim_end_matches([' ', '.', ',', ';', '!', '?']);
    let text = text.trim_matches(['"', '“', '”', '„', '«', '»', ' ']);
    let is_small_talk = !words.is_empty()
        && words.iter().all(is_courtesy);
    let terms = (!text.is_empty() && !is_small_talk).then(|| Term::Text(text.to_owned()));
    let mut order = Order::new(verb, Target::Terms(Vec::from_iter(terms)));
    // "Load the dishwasher" is more likely a chore than a name.
    order.doubtful = verb.stakes == Stakes::Costly
        && !is_small_talk
        && words.first().is_some_and(|w| w.is(Role::Articles));
    Some((order, at + 1 + words.len()))
}
