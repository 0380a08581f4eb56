//! What the player can know, as data.

use serde_json::{Value, json};

use super::rules::{Board, Rat, Square, Supply, Thing};
use crate::engine::{Line, Mark, Picture};

/// The `state` of the `--json` protocol.
pub fn json(board: &Board) -> Value {
    let square = |at: Square| json!([at.column, at.row]);
    let rat = |&Rat { name, at, smart, fleeing }| json!({ "name": name.as_ref(), "at": square(at), "smart": smart, "fleeing": fleeing });
    let supply = |&Supply { kind, at, count }| json!({ "kind": kind.as_ref(), "at": square(at), "count": count });
    json!({
        "size": board.town.size,
        "turn": board.turn,
        "step": board.phase.as_ref(),
        "you": square(board.you),
        "health": board.health,
        "plugs": board.kit.plugs,
        "bags": board.kit.bags,
        "kitties": board.kit.kitties,
        "lid": board.kit.lid,
        "baguettes": board.kit.baguettes,
        "mints": board.kit.mints,
        "plugged": board.plugged,
        "shielded": board.shielded,
        "cheese": Value::from_iter(board.cheese.iter().copied().map(square)),
        "houses": Value::from_iter(board.town.house_squares().map(square)),
        "rats": Value::from_iter(board.rats.iter().map(rat)),
        "supplies": Value::from_iter(board.supplies.iter().map(supply)),
    })
}

pub fn picture(board: &Board) -> Picture {
    let mark = |thing| match thing {
        Thing::You => Mark::You,
        Thing::House => Mark::House,
        Thing::Cheese => Mark::Cheese,
        Thing::Rat(Rat { smart: true, .. }) => Mark::SmartRat,
        Thing::Rat(_) => Mark::Rat,
        Thing::Supply(_) => Mark::Supply,
    };
    let smell = board.town.squares().filter(|&at| board.smells(at)).map(|at| (at, Mark::Smell));
    let houses = board.town.house_squares().map(|at| (at, Mark::House));
    let marks = smell.chain(houses).chain(board.things().map(|(at, thing)| (at, mark(thing))));
    let marks = marks.map(|(at, mark)| (at.column.unsigned_abs(), at.row.unsigned_abs(), mark));
    Picture::Grid { size: board.town.size.unsigned_abs(), marks: marks.collect() }
}

pub fn glance(board: &Board) -> Vec<Line> {
    vec![
        Line::new("cheese-glance-health").with("count", board.health),
        Line::new("cheese-glance-cheese").with("count", board.cheese.len()),
        Line::new("cheese-glance-turn").with("count", board.turn),
    ]
}
