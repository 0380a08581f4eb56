//! A line's tokens into intents. Its clauses are found by their [`boundaries`] and read, their
//! [`kinds`] are judged, and the [`asides`] around the real orders are left out.

mod asides;
mod boundaries;
mod free_text;
mod kinds;
mod said;

use crate::engine::Object;
use crate::parser::intent::{Failure, Intent};
use crate::parser::lexicon::{OPENING_MARK, Pause, QUESTION_MARKS};
use crate::parser::reading::{Grade, Reader, Reading};
use crate::parser::scan::Token;
use boundaries::Link;
pub use free_text::QUOTES;
use free_text::{FreeText, with_text};
use said::Said;

/// `questions` are the same words, as the grammar's inquiry would group them.
pub fn read(tokens: &[Token], questions: &[Token], reader: &Reader) -> Vec<Intent> {
    let (mut line, mut rest, mut vague) = (Vec::new(), tokens, None);
    for sentence in reader.sentences(questions) {
        let place = |offset| rest.partition_point(|token| token.span.start < offset);
        let own = place(sentence[0].span.start)..place(sentence[sentence.len() - 1].span.end);
        match reader.question(sentence, &rest[own.clone()]) {
            Some(reading) if reading.grade == Grade::Supported => {
                line.extend(judged(&rest[..own.start], reader));
                line.push(Said {
                    tokens: sentence,
                    link: Link::Then,
                    has_question_mark: true,
                    reading,
                });
                rest = &rest[own.end..];
            }
            other => vague = other.or(vague),
        }
    }
    line.extend(judged(rest, reader));
    let intents = asides::sift(line, reader);
    // A loose question is the inquiry's only if nothing else answers it.
    let is_answered = intents.iter().any(|intent| matches!(intent, Intent::Order(_)));
    vague.filter(|_| !is_answered).map_or(intents, |reading| reading.intents)
}

fn judged<'t, 'a>(tokens: &'t [Token<'a>], reader: &Reader) -> Vec<Said<'t, 'a>> {
    let mut line = clauses(tokens, reader);
    let goes_on = |_: &Said, next: &Said| !matches!(next.tokens[0].pause, Pause::Dot | Pause::Stop);
    for sentence in line.chunk_by_mut(goes_on) {
        kinds::judge(sentence, reader);
    }
    line
}

fn clauses<'t, 'a>(tokens: &'t [Token<'a>], reader: &Reader) -> Vec<Said<'t, 'a>> {
    let mut line: Vec<Said> = Vec::new();
    let mut taken = 0;
    for clause in boundaries::gather(tokens, reader) {
        let (start, mut end) = (clause.tokens.start, clause.tokens.end);
        // "Don't go east and take the knife" forbids both.
        let failure = line.last().and_then(|last| last.reading.failure());
        let is_forbidden = clause.link == Link::And && failure == Some(&Failure::Negated);
        if start < taken || is_forbidden {
            continue;
        }
        let mut reading = reader.read(&tokens[start..end]);
        let mut after = reader.marks_after(&tokens[end - 1]);
        // Spanish "guardar" is "save", but "put away" where a toy bears that out.
        let text = with_text(&tokens[start..], reader.line);
        if let Some(FreeText { order, verb_at, length, .. }) =
            text.filter(|text| !text.has_other_sense || reading.grade < Grade::Supported)
        {
            // What is kept as typed is no sign of the clause's kind.
            (taken, end) = (start + length, start + verb_at + 1);
            if order.verb.object == Object::Rest && length > verb_at + 1 {
                after = "";
            }
            let intents = vec![Intent::Order(order)];
            reading = Reading { intents, grade: Grade::Supported, verb_at: Some(verb_at) };
        }
        let has_question_mark = after.contains(QUESTION_MARKS)
            || reader.marks_before(&tokens[start]).contains(OPENING_MARK);
        let tokens = &tokens[start..end];
        line.push(Said { tokens, link: clause.link, has_question_mark, reading });
    }
    line
}
