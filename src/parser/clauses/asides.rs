//! Leaving out the talk around the real orders, and saying what was left out.

use super::boundaries::Link;
use super::said::Said;
use crate::engine::{Manner, Stakes};
use crate::parser::intent::{Failure, Intent, Mood, Order, Target};
use crate::parser::lexicon::Role;
use crate::parser::reading::{Grade, Reader};

pub fn sift(mut line: Vec<Said>, reader: &Reader) -> Vec<Intent> {
    line.drain(..hails(&line));
    line.dedup_by(|next, last| is_echo(last, next, reader));
    let asides: Vec<bool> = line.iter().map(is_aside).collect();
    if asides.iter().all(|is_aside| *is_aside) {
        let best = line.into_iter().rev().map(|said| said.reading).max_by_key(|reading| {
            (reading.grade, !matches!(reading.intents[..], [] | [Intent::Failure(Failure::Empty)]))
        });
        return best.map_or(vec![Intent::Failure(Failure::Empty)], |best| best.intents);
    }
    // "The kitchen? Never."
    for at in 1..line.len() {
        if line[at].is_only(|token| token.is(Role::Negation)) {
            line[at - 1].reading.doubt(|_| true);
        }
    }
    // Among talk of other things, a noun or a verb on its own is weak evidence.
    let unread = line
        .iter()
        .filter(|said| said.reading.order().is_none_or(Order::is_doubtful) && !is_statement(said));
    let unknown = unread.flat_map(|said| said.tokens).filter(|token| token.is_unknown()).count();
    let is_unread = |said: &Said| {
        matches!(said.reading.failure(), Some(Failure::Unknown { .. } | Failure::NoVerb { .. }))
    };
    let has_chatter = line.iter().zip(&asides).any(|(said, aside)| *aside && is_unread(said));
    let (mut intents, mut is_astray) = (Vec::new(), false);
    for (mut said, is_aside) in line.into_iter().zip(asides) {
        let is_stray_number = unknown > 0 && said.is_slight() && said.reading.order().is_none();
        if is_aside || is_stray_number {
            is_astray |= matches!(said.reading.failure(), Some(Failure::Misfit { .. }));
            intents.extend(what_is_left(&said, reader));
            continue;
        }
        let is_weak = said.reading.grade < Grade::Supported && unknown > 1;
        let is_farewell = said.tokens.iter().any(|token| token.is(Role::Farewells));
        said.reading.doubt(|order| {
            let is_weighty = order.verb.is_weighty() && unknown > 0;
            // "Go to the moon and take whatever is there" is not about what is here.
            let is_elsewhere = is_astray && matches!(order.target, Target::All { .. });
            !is_farewell
                && (is_weak || is_weighty || is_elsewhere || order.is_bare() && has_chatter)
        });
        intents.append(&mut said.reading.intents);
    }
    intents
}

/// "Oops, take that back" takes back one move, and "undo, undo" two.
fn is_echo(last: &Said, next: &Said, reader: &Reader) -> bool {
    let Some((one, other)) = last.reading.order().zip(next.reading.order()) else { return false };
    let words = |said: &Said| reader.typed(said.tokens).to_lowercase();
    let is_same = one.verb.id == other.verb.id && one.target == other.target;
    let is_regret = one.verb.manner == Manner::TakesBack && next.link == Link::Comma;
    is_same && is_regret && words(last) != words(next)
}

fn is_statement(said: &Said) -> bool {
    let reasons = [Role::Explanations, Role::Suppositions];
    said.tokens.iter().any(|token| token.is_remark() || token.is_any(&reasons))
}

/// An aside's noun is what "it" now means. If it may have asked for something, the player is told.
fn what_is_left(said: &Said, reader: &Reader) -> Vec<Intent> {
    let (noun, asks) = match said.reading.intents.last() {
        Some(Intent::Failure(Failure::NoVerb { instead, words })) => {
            (instead.object(), words.is_some())
        }
        Some(Intent::Failure(Failure::Unknown { .. } | Failure::Misfit { .. })) => (None, true),
        Some(Intent::Order(order)) => (order.target.first_noun(), order.is_doubtful()),
        _ => (None, false),
    };
    let skipped = (asks && !is_statement(said)).then(|| Intent::Skipped(reader.typed(said.tokens)));
    noun.map(|noun| Intent::Aside(noun.to_owned())).into_iter().chain(skipped).collect()
}

/// Whether a clause is talk around the real order: "well, ...", "turn left and ...".
fn is_aside(said: &Said) -> bool {
    let Said { tokens, ref reading, link, .. } = *said;
    let has_other_verb = tokens.iter().any(|token| token.is_firm_verb() && token.is_unknown());
    match reading.intents.last() {
        None => true,
        Some(Intent::Failure(Failure::Empty)) if is_statement(said) => true,
        Some(Intent::Failure(Failure::Empty) | Intent::Quip(_)) => said.is_slight(),
        Some(Intent::Failure(Failure::Unknown { .. })) => !has_other_verb && link == Link::Comma,
        Some(Intent::Failure(Failure::NoVerb { words, .. })) => {
            !has_other_verb && (words.is_none() || link == Link::Comma && tokens[0].is_slight())
        }
        Some(Intent::Failure(Failure::Misfit { verb, .. })) => verb.is_aimed(),
        Some(Intent::Order(order)) => {
            let is_chatter = order.mood == Mood::Remark
                || order.is_doubtful()
                    && (reading.grade < Grade::Supported || order.is_bare() && is_statement(said))
                    && link == Link::Comma;
            let is_slight = order.verb.takes_no_turn() && said.is_slight();
            // "With the sofa on your left, ...".
            let is_landmark =
                order.is_bare() && !order.verb.is_aimed() && tokens[0].is_preposition();
            reading.grade == Grade::Aimless && order.target != Target::It
                || is_chatter
                || is_slight
                || is_landmark
        }
        // In "move 2 up and 1 over", that 1 is no option's number.
        Some(Intent::Number(_)) => tokens.iter().any(|token| token.number.is_none()),
        _ => false,
    }
}

/// How many clauses at the start of a line only get attention, as in "wait, where am I?" and
/// "right, go north". Before a move, "wait," starts a chain and so stays.
fn hails(line: &[Said]) -> usize {
    let is_filler = |said: &Said| said.tokens.iter().all(|token| token.is(Role::Filler));
    // "Oops, go back" goes back once.
    let is_regret = |said: &Said| said.is_only(|token| token.is(Role::Oops));
    if let [first, next, ..] = line
        && is_regret(first)
        && next.link == Link::Comma
        && next.reading.order().is_some()
    {
        return 1;
    }
    let is_hail = |said: &Said| said.is_only(|token| token.is(Role::Interjections));
    let length = line.iter().take_while(|said| is_hail(said) || is_filler(said)).count();
    let (opening, rest) = line.split_at(length);
    // Filler goes only with a hail: on its own, "yes," may be an answer.
    let has_hail = opening.iter().any(is_hail)
        && line.iter().take(length + 1).all(|said| said.link == Link::Comma);
    match rest.first() {
        Some(next) if has_hail && (opening.iter().all(is_filler) || is_talk(next)) => length,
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
        None => !matches!(said.reading.intents[..], [Intent::Number(_), ..]) && !said.is_slight(),
    }
}
