//! A line's tokens into intents. Its clauses are found by their [`boundaries`] and read, their
//! [`kinds`] are judged, and the [`asides`] around the real orders are left out.

mod asides;
mod attention;
mod boundaries;
mod free_text;
mod kinds;
mod said;

use crate::engine::Object;
use crate::parser::intent::Intent;
use crate::parser::lexicon::{OPENING_MARK, QUESTION_MARKS};
use crate::parser::reading::{Grade, Reader, Reading};
use crate::parser::scan::Token;
use boundaries::Link;
use free_text::{FreeText, with_text};
use said::Said;

pub fn read(tokens: &[Token], reader: &Reader) -> Vec<Intent> {
    let mut line = clauses(tokens, reader);
    for sentence in line.chunk_by_mut(|_, next| !next.opens_sentence()) {
        kinds::judge(sentence, reader);
    }
    line.drain(..attention::opening(&line));
    asides::sift(line, reader)
}

fn clauses<'t, 'a>(tokens: &'t [Token<'a>], reader: &Reader) -> Vec<Said<'t, 'a>> {
    let mut line: Vec<Said> = Vec::new();
    let mut taken = 0;
    for clause in boundaries::gather(tokens, reader) {
        let (start, mut end) = (clause.tokens.start, clause.tokens.end);
        // "Don't go east and take the knife" forbids both.
        let is_forbidden =
            clause.link == Link::And && line.last().is_some_and(|last| last.reading.is_negated());
        if start < taken || is_forbidden {
            continue;
        }
        let mut reading = reader.read(&tokens[start..end]);
        let mut after = tokens[end - 1].span.end
            ..tokens.get(end).map_or(reader.line.len(), |next| next.span.start);
        // Spanish "guardar" is "save", but "put away" where a toy bears that out.
        let text = with_text(&tokens[start..], reader.line);
        if let Some(FreeText { order, verb_at, length, .. }) =
            text.filter(|text| !text.has_other_sense || reading.grade < Grade::Supported)
        {
            // What is kept as typed is no sign of the clause's kind.
            (taken, end) = (start + length, start + verb_at + 1);
            if order.verb.object == Object::Rest && length > verb_at + 1 {
                after = 0..0;
            }
            reading = Reading {
                verb_at: Some(verb_at),
                ..Reading::new(vec![Intent::Order(order)], Grade::Supported)
            };
        }
        let before =
            start.checked_sub(1).map_or(0, |last| tokens[last].span.end)..tokens[start].span.start;
        let has =
            |gap, marks: &[char]| reader.line.get(gap).is_some_and(|gap: &str| gap.contains(marks));
        let has_question_mark = has(after, &QUESTION_MARKS) || has(before, &[OPENING_MARK]);
        line.push(Said {
            tokens: &tokens[start..end],
            link: clause.link,
            has_question_mark,
            reading,
        });
    }
    line
}
