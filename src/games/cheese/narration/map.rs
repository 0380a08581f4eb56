//! The town in ASCII, one character to a thing.

use std::collections::HashMap;

use super::super::rules::{Board, Square, Thing};
use crate::engine::{Drawing, DrawingKind, Line, Stroke, Tone};

/// The most squares each way that follow a turn, so that a large town still fits a screen.
const WINDOW: i32 = 21;

pub fn surroundings(board: &Board) -> Drawing {
    draw(board, board.town.size.min(WINDOW))
}

/// So many squares each way, round the player.
pub fn draw(board: &Board, width: i32) -> Drawing {
    let span = |middle: i32| {
        let first = (middle - width / 2).min(board.town.size - width + 1).max(1);
        first..=first + width - 1
    };
    let (columns, rows) = (span(board.you.column), span(board.you.row));
    // The later covers the earlier.
    let sites = board.quest.sites.iter().map(|site| (site.at, ('*', Tone::Plain)));
    let houses = board.town.house_squares().map(|at| (at, mark(Thing::House)));
    let things = board.things().map(|(at, thing)| (at, mark(thing)));
    let marks: HashMap<Square, (char, Tone)> = sites.chain(houses).chain(things).collect();
    let street = |at| (if board.smells(at) { '~' } else { '.' }, Tone::Plain);
    let row = |row: i32| {
        let mut strokes = vec![Stroke::Ink(format!("{row:>2}"), Tone::Plain)];
        for square in columns.clone().map(|column| Square::new(column, row)) {
            let (mark, tone) = marks.get(&square).copied().unwrap_or_else(|| street(square));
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
    // Every other column is numbered, since two digits fill a square's width.
    let ruler = columns.clone().step_by(2).map(|column| format!("{column:>4}")).collect();
    let rows = [vec![Stroke::Ink(ruler, Tone::Plain)]].into_iter().chain(rows.map(row)).collect();
    Drawing { kind: DrawingKind::Board, rows, legend }
}

fn mark(thing: Thing) -> (char, Tone) {
    match thing {
        Thing::You => ('@', Tone::Heading),
        Thing::House | Thing::Edge => ('#', Tone::Plain),
        Thing::Cheese => ('C', Tone::Prompt),
        Thing::Rat(rat) if rat.is_king() => ('K', Tone::Danger),
        Thing::Rat(rat) => (if rat.smart { 'R' } else { 'r' }, Tone::Danger),
        Thing::Supply(supply) => (supply.kind.mark(), Tone::Good),
    }
}
