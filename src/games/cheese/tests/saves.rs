//! The save format, edited saves, and the `--json` state.

use serde_json::{Value, json};

use super::super::rules::{Board, Decree, Item, Name, Round, advice};
use super::bots::{play, random};
use super::messages::everything_askable;
use super::*;
use crate::engine::{Flaw, Saved, Shown};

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
    edit_everywhere("hard", &start(3, "hard"));
}

/// The campaign of seed 3, just as `is_there` first holds.
fn campaign_at(is_there: impl Fn(&Board) -> bool) -> Round {
    let mut game = start(3, "campaign");
    while !is_there(&game.board) {
        game.play(advice::hinted(&game.board)).unwrap();
    }
    game
}

#[test]
fn an_edited_campaign_is_rejected_or_harmless() {
    edit_everywhere("campaign", &campaign_at(|board| board.decree() == Some(Decree::Summon)));
}

#[test]
fn a_campaign_that_contradicts_itself_is_refused_with_the_cause() {
    let saved = |game: Round| serde_json::to_value(game.save()).unwrap();
    let between = saved(campaign_at(Board::is_between_districts));
    let palace = saved(campaign_at(|board| board.decree().is_some()));
    let flaw =
        |setup: &Setup, save| Round::restore(setup, serde_json::from_value(save).unwrap()).err();
    for (save, place, edit) in [
        (&between, "/campaign", json!(null)),
        (&between, "/campaign/offered", json!([])),
        (&between, "/campaign/offered", json!(["peg", "peg", "tongs"])),
        (&between, "/campaign/upgrades", json!(["peg"])),
        (&between, "/campaign/district", json!({ "name": "park", "noise": null })),
        (&palace, "/campaign/offered", between["campaign"]["offered"].clone()),
        (&palace, "/campaign/district/crowns", json!(0)),
        (&palace, "/campaign/district/crowns", json!(4)),
        (&palace, "/campaign/lurkers", json!(["bongo"])),
    ] {
        let mut edited = save.clone();
        *edited.pointer_mut(place).unwrap() = edit;
        assert_eq!(flaw(&Setup::new(3, "campaign"), edited), Some(Flaw::Impossible), "{place}");
    }
    assert_eq!(flaw(&Setup::new(4, "district"), saved(start(3, "district"))), Some(Flaw::Seed));
}

fn edit_everywhere(mode: &str, game: &Round) {
    let saved = serde_json::to_value(game.save()).unwrap();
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
    let restore = |save| Round::restore(&Setup::new(3, mode), save).ok();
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
                assert!(game.is_valid(), "{place} = {edit}");
            }
        }
    }
    assert!(rejected > played && played > 50, "{rejected} rejected, {played} played");
}

#[test]
fn a_round_comes_back_whole_from_its_save() {
    let towns = super::super::LISTING.modes.iter().filter(|mode| mode.ladder.is_none());
    for (seed, mode) in (0..).zip(towns.map(|mode| mode.id)) {
        play(start(seed, mode), random(seed), |game, _| {
            assert_eq!(Round::restore(&Setup::new(seed, mode), game.save()).unwrap(), *game);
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
    assert_eq!(round.view(), state);
}
