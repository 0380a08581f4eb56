//! What the player can know, as data.

use serde_json::{Value, json};

use super::rules::Shoe;
use crate::engine::ids;

/// The `state` of the `--json` protocol.
pub fn json(game: &Shoe) -> Value {
    json!({
        "room": game.room.as_ref(),
        "exits": ids(game.room.exits()),
        "seconds": game.time(),
        "hearts": game.hearts,
        "score": game.final_time(),
        "carrying": ids(&game.carrying),
        "toys": ids(game.toy_here()),
        "dog": game.visit.is_here(),
        "looks": game.looks_in(game.room),
        "found": game.is_found(),
    })
}
