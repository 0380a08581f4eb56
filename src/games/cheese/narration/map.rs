//! The town in ASCII, one character to a thing.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::super::rules::{Board, Item, Square, Thing};
use crate::engine::{Drawing, DrawingKind, Line, Stroke, Tone};

/// The most squares each way that follow a turn, so that a large town still fits a screen.
const WINDOW: i32 = 21;

pub fn whole_town(board: &Board) -> Drawing {
    draw(board, board.town.size)
}

pub fn surroundings(board: &Board) -> Drawing {
    draw(board, board.town.size.min(WINDOW))
}

fn draw(board: &Board, width: i32) -> Drawing {
    let span = |middle: i32| {
        let first = (middle - width / 2).min(board.town.size - width + 1).max(1);
        first..=first + width - 1
    };
    let (columns, rows) = (span(board.you.column), span(board.you.row));
    let houses = board.town.house_squares().map(|at| (at, Thing::House));
    let things: HashMap<Square, Thing> = houses.chain(board.things()).collect();
    let row = |row: i32| {
        let mut strokes = vec![Stroke::Ink(format!("{row:>2}"), Tone::Plain)];
        for square in columns.clone().map(|column| Square::new(column, row)) {
            let (mark, tone) =
                things.get(&square).copied().map_or_else(|| street(board, square), mark);
            match strokes.last_mut() {
                Some(Stroke::Ink(ink, last)) if *last == tone => ink.extend([' ', mark]),
                _ => strokes.push(Stroke::Ink(format!(" {mark}"), tone)),
            }
        }
        strokes
    };
    let mut legend = Line::new("cheese-legend");
    if board.district().is_some() {
        legend = Line::new("campaign-legend").with("legend", legend);
    }
    let rows = [ruler(columns.clone())].into_iter().chain(rows.map(row)).collect();
    Drawing { kind: DrawingKind::Board, rows, legend }
}

/// Numbers every other column, since two digits fill a square's width.
fn ruler(columns: RangeInclusive<i32>) -> Vec<Stroke> {
    let numbers: String = columns.step_by(2).map(|column| format!("{column:>4}")).collect();
    vec![Stroke::Ink(numbers, Tone::Plain)]
}

fn street(board: &Board, square: Square) -> (char, Tone) {
    match board.smells(square) {
        _ if board.quest.sites.iter().any(|site| site.at == square) => ('*', Tone::Plain),
        true => ('~', Tone::Plain),
        false => ('.', Tone::Plain),
    }
}

fn mark(thing: Thing) -> (char, Tone) {
    match thing {
        Thing::You => ('@', Tone::Heading),
        Thing::House | Thing::Edge => ('#', Tone::Plain),
        Thing::Cheese => ('C', Tone::Prompt),
        Thing::Rat(rat) if rat.is_king() => ('K', Tone::Danger),
        Thing::Rat(rat) => (if rat.smart { 'R' } else { 'r' }, Tone::Danger),
        Thing::Supply(supply) => {
            let letter = match supply.kind {
                Item::Bag => 'z',
                Item::Kitty => 'k',
                Item::Plug => 'n',
                Item::Lid => 't',
                Item::Baguette => 'b',
                Item::Mint => 'p',
            };
            (letter, Tone::Good)
        }
    }
}
