//! Numbers that say how often to do something.

use super::mentions::Mention;
use crate::engine::{Object, Stakes, Verb};
use crate::parser::lexicon::Role;
use crate::parser::scan::Token;

/// More than any line may hold, so that a greater count is refused and not cut short.
const MOST_REPEATS: u32 = 31;

/// How often the clause asks for its act: "twice", "three times", "undo 3".
pub fn times(tokens: &[Token], verb: &Verb) -> usize {
    let at = (0..tokens.len()).find(|&at| is_repeat(tokens, at, verb));
    how_often(at.map(|at| &tokens[at]))
}

pub fn is_repeat(tokens: &[Token], at: usize, verb: &Verb) -> bool {
    let has_unit = tokens[at..].iter().take(2).any(|token| token.is(Role::Times));
    let is_simple =
        verb.object == Object::None && verb.stakes == Stakes::Costly && tokens.len() == 2;
    tokens[at].count().is_some()
        && !matches!(verb.object, Object::Terms(_))
        && verb.acts()
        && (has_unit || is_simple)
}

/// How often to go one way: "go 2 east", "2e". But "3 east" alone is an option, read back.
pub fn steps(tokens: &[Token], has_verb: bool, object: &Mention, first: &Mention) -> usize {
    let way = &tokens[object.at];
    let beside = |at: Option<usize>| tokens.get(at?).filter(|t| !t.is(Role::Times));
    let counts_lead = beside(first.at.checked_sub(1)).is_some_and(|t| t.number.is_some());
    let at = if counts_lead { object.at.checked_sub(1) } else { Some(object.at + 1) };
    let is_unit = |at: usize| tokens.get(at + 1).is_some_and(|t| t.is(Role::Times));
    let is_glued = |t: &Token| t.span.end == way.span.start || t.span.start == way.span.end;
    let count = beside(at.filter(|at| !is_unit(*at)))
        .filter(|count| way.is_direction() && (has_verb || is_glued(count)));
    how_often(count)
}

fn how_often(count: Option<&Token>) -> usize {
    count.and_then(Token::count).map_or(1, |count| count.min(MOST_REPEATS) as usize)
}
