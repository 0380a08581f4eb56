//! What the player can know, as data.

use serde_json::{Value, json};

use super::rules::Escape;
use crate::engine::ids;

/// The `state` of the `--json` protocol.
pub fn json(game: &Escape) -> Value {
    let position = &game.position;
    let exits = position.room.exits().iter().map(|(way, room)| (way.as_ref(), room.as_ref()));
    let mut view = json!({
        "room": position.room.as_ref(),
        "exits": Value::from_iter(exits),
        "items": ids(position.item_in(position.room)),
        "carrying": ids(position.carried()),
        "moves": game.moves,
    });
    if let Some(him) = position.hunter() {
        view["hidden"] = position.hidden.into();
        view["him"] =
            json!({ "room": him.room.as_ref(), "next": him.next.as_ref(), "in": him.delay });
    }
    view
}
