//! The `--json` protocol: one object for each reply.

use serde::Serialize;

use crate::engine::{Command, Outcome};
use crate::session::{Reply, Session};

#[derive(Serialize)]
struct Object<'a> {
    text: String,
    understood: &'a [Command],
    choices: Vec<Command>,
    state: serde_json::Value,
    outcome: Option<Outcome>,
}

/// Without a newline.
pub fn line(reply: &Reply, session: &Session) -> String {
    let object = Object {
        text: reply.text(),
        understood: &reply.understood,
        choices: session.commands_on_offer(),
        state: session.state(),
        outcome: session.outcome(),
    };
    serde_json::to_string(&object).unwrap_or_default()
}
