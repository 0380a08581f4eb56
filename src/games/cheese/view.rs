//! The `state` of the `--json` protocol.

use serde_json::{Value, json};

use super::rules::Board;

pub fn json(board: &Board) -> Value {
    json!({
        "size": board.town.size,
        "turn": board.turn,
        "step": board.phase,
        "you": board.you,
        "health": board.health,
        "plugs": board.kit.plugs,
        "bags": board.kit.bags,
        "kitties": board.kit.kitties,
        "lid": board.kit.lid,
        "baguettes": board.kit.baguettes,
        "mints": board.kit.mints,
        "plugged": board.plugged,
        "shielded": board.shielded,
        "cheese": board.cheese,
        "houses": board.town.house_squares().collect::<Vec<_>>(),
        "rats": board.rats,
        "supplies": board.supplies,
    })
}
