//! What must hold of every reply.

use by_ear::Headless;
use serde_json::Value;

/// Plays a line, which must get a JSON object whose text is safe to print and to speak.
pub fn answer(game: &mut Headless, line: &str) -> Value {
    let reply: Value = serde_json::from_str(&game.send(line)).unwrap();
    let text = reply["text"].as_str().unwrap();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{line:?}: {text:?}");
    reply
}
