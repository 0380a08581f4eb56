//! The save format, edited saves, and the `--json` state.

use serde_json::{Value, json};

use super::super::rules::{Item, Name, Round};
use super::bots::{play, random};
use super::messages::everything_askable;
use super::*;

/// The JSON pointer of every value, however deep.
fn pointers(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, v)| pointers(v, format!("{at}/{key}"), found))
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(n, v)| pointers(v, format!("{at}/{n}"), found))
        }
        _ => {}
    }
    found.push(at);
}

#[test]
fn an_edited_save_is_rejected_or_harmless() {
    let saved = serde_json::to_value(start(3, "hard").save()).unwrap();
    let mut places = Vec::new();
    pointers(&saved, String::new(), &mut places);
    let edits = json!([
        0,
        1,
        -1,
        8,
        99,
        i32::MAX,
        i32::MIN,
        u32::MAX,
        true,
        [],
        [8, 8],
        "act",
        "classic",
        "fifi",
        ["fifi"]
    ]);
    let restore = |save| Cheese::restore(&Setup::new(3, "hard"), save).ok();
    let (mut rejected, mut played) = (0, 0);
    for place in &places {
        for edit in edits.as_array().unwrap() {
            let mut edited = saved.clone();
            *edited.pointer_mut(place).unwrap() = edit.clone();
            let Some(mut game) = serde_json::from_value(edited).ok().and_then(restore) else {
                rejected += 1;
                continue;
            };
            played += 1;
            everything_askable(&game);
            let mut bot = random(played);
            for _ in 0..10 {
                if game.outcome().is_none() {
                    let command = bot(&game);
                    send(&mut game, command);
                }
                assert!(game.0.is_valid(), "{place} = {edit}");
            }
        }
    }
    assert!(rejected > played && played > 100, "{rejected} rejected, {played} played");
}

#[test]
fn a_round_comes_back_whole_from_its_save() {
    for (seed, mode) in (0..).zip(Cheese::MODES) {
        play(start(seed, mode), random(seed), |game, _| {
            assert_eq!(Cheese::restore(&Setup::new(seed, mode), game.save()).unwrap().0, game.0);
        });
    }
}

#[test]
fn the_json_state_shows_a_disguised_rat_as_it_appears() {
    let round = Round::scene(1).disguised(Name::Fifi, 1, 4).supply(Item::Lid, -1, 0).house(7, 5);
    let state = json!({
        "size": 15, "turn": 1, "step": "move", "you": [8, 8], "health": 5,
        "plugs": 5, "bags": 5, "kitties": 6, "lid": 3, "baguettes": 1, "mints": 1,
        "plugged": false, "shielded": false,
        "cheese": [[1, 1]],
        "houses": [[13, 1], [14, 1], [15, 1], [13, 2], [14, 2], [15, 2]],
        "rats": [{ "name": "fifi", "at": [12, 7], "smart": false, "fleeing": 0 }],
        "supplies": [{ "kind": "lid", "at": [8, 9], "count": 3 }],
    });
    assert_eq!(Cheese(round).view(), state);
}
