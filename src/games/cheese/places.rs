//! Offsets and squares, to and from a command's terms.

use super::rules::{Board, Square};
use crate::engine::{Command, Direction, Offset, Term};

/// As far as one move goes.
pub const FAR: &str = "far";
pub const SIDES: [(&str, Direction); 4] = [
    ("north-side", Direction::North),
    ("south-side", Direction::South),
    ("east-side", Direction::East),
    ("west-side", Direction::West),
];

/// Which side of a thing the command names.
pub fn side(command: &Command) -> Option<Direction> {
    SIDES.iter().find(|(id, _)| command.nouns().any(|noun| noun == *id)).map(|(_, way)| *way)
}

/// The longest move that can be made by such steps. With none it is one step, to be refused.
pub fn farthest(board: &Board, step: Offset) -> Offset {
    let moves = board.moves();
    let times = |count| Offset { north: step.north * count, east: step.east * count };
    let mut lengths = (1..=signed(board.stride())).rev().map(times);
    lengths.find(|by| moves.contains(&board.you.shifted(*by))).unwrap_or(step)
}

/// An offset as it is said and typed: north or south first, and no part that is zero.
pub fn legs(by: Offset) -> impl Iterator<Item = (u32, Direction)> {
    let leg = |n: i32, ahead, back| (n.unsigned_abs(), if n > 0 { ahead } else { back });
    let north = leg(by.north, Direction::North, Direction::South);
    let east = leg(by.east, Direction::East, Direction::West);
    [north, east].into_iter().filter(|&(count, _)| count > 0)
}

/// Adds up "2 north 1 east", "north 2 east 1", "2 southwest" or a bare "north".
pub fn offset(command: &Command) -> Option<Offset> {
    if let Some(by) = diagonal(&command.terms) {
        return Some(by);
    }
    let is_number = |term: Option<&Term>| matches!(term, Some(Term::Number(_)));
    let numbers_follow = is_number(command.terms.last());
    let mut terms = command.terms.iter();
    let (mut total, mut count) = (None, None);
    while let Some(term) = terms.next() {
        match term {
            Term::Number(number) => count = Some(*number),
            Term::Noun(noun) => {
                let Ok(way) = noun.parse::<Direction>() else { continue };
                // In "north 2, then 1 east" the second number shows whose the first is.
                if let (None, [Term::Number(number), rest @ ..]) = (count, terms.as_slice())
                    && (numbers_follow || is_number(rest.first()))
                {
                    count = Some(*number);
                    terms.next();
                }
                let leg = way.times(signed(count.take().unwrap_or(1)));
                total = Some(total.unwrap_or_default() + leg);
            }
            Term::Text(_) => {}
        }
    }
    total
}

/// "North west 2" is one diagonal with one count, and "2 northwest 1" has a count for each half.
fn diagonal(terms: &[Term]) -> Option<Offset> {
    let way = |id: &String| id.parse().ok().map(Direction::offset);
    let (Offset { north, east }, first, second) = match terms {
        [Term::Noun(one), Term::Noun(other), Term::Number(both)] => {
            (way(one)? + way(other)?, both, both)
        }
        [Term::Number(first), Term::Noun(id), Term::Number(second)] => (way(id)?, first, second),
        _ => return None,
    };
    let is_diagonal = (north * east).abs() == 1;
    is_diagonal.then(|| Offset { north: north * signed(*first), east: east * signed(*second) })
}

/// Column, then row, unless the row is named first.
pub fn square(command: &Command) -> Option<Square> {
    let [first, second] = command.numbers().map(signed).collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_row_first = command.object() == Some("row");
    Some(if is_row_first { Square::new(second, first) } else { Square::new(first, second) })
}

pub fn signed(number: u32) -> i32 {
    i32::try_from(number).unwrap_or(i32::MAX)
}
