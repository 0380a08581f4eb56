//! What the player can know, as data.

use serde_json::{Value, json};

use super::rules::{Board, Rat, Square, Supply};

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
