//! A line's clauses into intents, leaving out the talk around them.

mod attention;
mod boundaries;
mod free_text;

use crate::engine::Stakes;
use crate::parser::intent::{Failure, Intent, Target};
use crate::parser::lexicon::Role;
use crate::parser::reading::{Grade, Reader, Reading};
use crate::parser::scan::Token;
use attention::without_hails;
use boundaries::{Link, gather};
use free_text::{FreeText, with_text};

pub fn read(tokens: &[Token], reader: &Reader) -> Vec<Intent> {
    let mut readings: Vec<(Reading, bool)> = Vec::new();
    let mut taken = 0;
    for clause in without_hails(&gather(tokens, reader), tokens, reader) {
        let own = &tokens[clause.tokens.clone()];
        let is_negated = |(last, _): &(Reading, bool)| {
            matches!(last.intents.as_slice(), [Intent::Failure(Failure::Negated)])
        };
        if clause.tokens.start < taken
            || clause.link == Link::And && readings.last().is_some_and(is_negated)
        {
            continue;
        }
        let plain = reader.read(own);
        // Spanish "guardar" is "save", but "put away" where a toy bears that out.
        let text = with_text(&tokens[clause.tokens.start..], reader.line);
        let reading =
            match text.filter(|text| !text.has_other_sense || plain.grade < Grade::Supported) {
                Some(FreeText { order, length, .. }) => {
                    taken = clause.tokens.start + length;
                    Reading { intents: vec![Intent::Order(order)], grade: Grade::Supported }
                }
                None => plain,
            };
        // "The kitchen? Never."
        if own.iter().all(Token::is_slight) && own.iter().any(|token| token.is(Role::Negation)) {
            let before = readings.last_mut().into_iter().flat_map(|(last, _)| last.orders_mut());
            before.for_each(|order| order.doubtful |= order.verb.stakes == Stakes::Costly);
        }
        let is_aside = is_aside(own, &reading, clause.link);
        readings.push((reading, is_aside));
    }
    if readings.iter().all(|(_, is_aside)| *is_aside) {
        let best = readings.into_iter().rev().max_by_key(|(reading, _)| {
            (reading.grade, !matches!(reading.intents[..], [Intent::Failure(Failure::Empty)]))
        });
        return best.map_or(vec![Intent::Failure(Failure::Empty)], |(best, _)| best.intents);
    }
    // "Kahlua, what a funny name" asks for no petting.
    let is_chatter = |(reading, is_aside): &(Reading, bool)| {
        *is_aside
            && matches!(
                reading.intents[..],
                [Intent::Failure(Failure::Unknown { .. } | Failure::NoVerb { .. })]
            )
    };
    if readings.iter().any(is_chatter) {
        let orders = readings.iter_mut().flat_map(|(reading, _)| reading.orders_mut());
        orders.for_each(|order| {
            order.doubtful |= order.is_bare && order.verb.stakes == Stakes::Costly
        });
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
    let has_other_verb = tokens.iter().any(|token| token.is_firm_verb() && token.is_unknown());
    match reading.intents.first() {
        Some(Intent::Failure(Failure::Empty) | Intent::Quip(_)) | None => {
            tokens.iter().all(Token::is_slight)
        }
        Some(Intent::Failure(Failure::Unknown { .. })) => !has_other_verb && link == Link::Comma,
        Some(Intent::Failure(Failure::NoVerb { words, .. })) => {
            !has_other_verb && (words.is_none() || link == Link::Comma && tokens[0].is_slight())
        }
        Some(Intent::Failure(Failure::Misfit { verb, .. })) => verb.is_aimed(),
        Some(Intent::Order(order)) => {
            let is_chatter = order.doubtful && reading.grade < Grade::Supported;
            let is_slight =
                order.verb.stakes == Stakes::Free && tokens.iter().all(Token::is_slight);
            // "With the sofa on your left, ...".
            let is_landmark = order.is_bare && !order.verb.is_aimed() && tokens[0].is_preposition();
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
