//! A game to fuzz, and what must hold of its every reply.

use std::cell::RefCell;
use std::collections::HashMap;

use by_ear::Headless;
use serde_json::Value;

thread_local! {
    static GAMES: RefCell<HashMap<[&'static str; 2], Headless>> = RefCell::default();
}

/// Plays the game that `text` names, from its start. Building a parser takes far longer than an
/// input does, so games are kept for as long as an input leaves them as they were.
pub fn with_game(text: &str, language: &'static str, play: impl FnOnce(&mut Headless)) {
    let id = ["escape", "cheese"].into_iter().find(|id| text.contains(id)).unwrap_or("shoe");
    let start = || Headless::start(&[id, "--seed", "1", "--lang", language]).unwrap().0;
    let mut game =
        GAMES.with_borrow_mut(|games| games.remove(&[id, language])).unwrap_or_else(start);
    let scene = |game: &mut Headless| ["replay", "settings"].map(|line| answer(game, line));
    let [before, settings] = scene(&mut game);
    play(&mut game);
    let [after, changed] = scene(&mut game);
    let keys = |reply: &Value| reply["state"].as_object().map(|state| state.len());
    if keys(&before) == keys(&after) && settings["text"] == changed["text"] {
        GAMES.with_borrow_mut(|games| games.insert([id, language], game));
    }
}

/// Plays a line, which must get a JSON object whose text is safe to print and to speak.
pub fn answer(game: &mut Headless, line: &str) -> Value {
    let reply: Value = serde_json::from_str(&game.send(line)).unwrap();
    let text = reply["text"].as_str().unwrap();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{line:?}: {text:?}");
    reply
}
