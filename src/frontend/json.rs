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
    #[serde(skip_serializing_if = "Option::is_none")]
    heard: Option<&'a str>,
}

/// Without a newline.
pub fn line(reply: &Reply, session: &Session) -> String {
    let object = Object {
        text: reply.text(),
        understood: &reply.understood,
        choices: session.commands_on_offer(),
        state: session.state(),
        outcome: session.outcome(),
        heard: reply.heard.as_deref(),
    };
    serde_json::to_string(&object).unwrap_or_default()
}
