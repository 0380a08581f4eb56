//! What must hold whatever is typed, and whatever a save holds.

use serde_json::{Value, json};

use super::super::rules::search::best_plan;
use super::bots::{monkey, play};
use super::messages::ask_everything;
use super::{Escape, classic, hunted};
use crate::engine::{Dice, GameState, Saved, Setup, Step};

fn rounds() -> impl Iterator<Item = (u64, Escape)> {
    (0..200).map(|seed| (seed, if seed % 4 == 0 { classic() } else { hunted(seed) }))
}

#[test]
fn refusals_change_nothing_and_every_state_survives_a_save() {
    for (seed, mut game) in rounds() {
        let (mut monkey, mut reply) = (monkey(seed), game.opening());
        while game.outcome().is_none() {
            let before = game.clone();
            reply = game.obey(&monkey(&game, &reply));
            assert!(reply.step != Step::Refused || game == before);
            assert_eq!(edited(&game, "/moves", game.moves.into()).as_ref(), Some(&game));
        }
    }
}

#[test]
fn a_win_is_in_reach_until_she_is_caught() {
    for (seed, mut game) in rounds().take(60) {
        let mut monkey = monkey(seed);
        play(&mut game, |game, reply| {
            assert!(best_plan(&game.position).is_some(), "{game:?}");
            monkey(game, reply)
        });
    }
}

fn edited(game: &Escape, path: &str, value: Value) -> Option<Escape> {
    let mut save = json!(game.save());
    *save.pointer_mut(path)? = value;
    let seed = game.position.hunter.map_or(0, |hunter| hunter.seed);
    let setup =
        Setup::new(seed, crate::games::escape::LISTING.modes[game.position.mode() as usize].id);
    Escape::restore(&setup, serde_json::from_value(save).ok()?).ok()
}

#[test]
fn impossible_saves_are_rejected() {
    for (game, path, value) in [
        (classic(), "/position/room", json!("basement")),
        (classic(), "/position/hidden", json!(true)),
        (classic(), "/position/ending", json!("escaped")),
        (classic(), "/position/lying/coat", json!("basement")),
        (classic(), "/came_from", json!("closet")),
        (hunted(0), "/position/hunter/next", json!("foyer")),
        (hunted(0), "/position/hunter/delay", json!(0)),
        (hunted(0), "/position/hunter/delay", json!(200)),
    ] {
        assert!(json!(game.save()).pointer(path).is_some());
        assert_eq!(edited(&game, path, value), None, "{path}");
    }
}

#[test]
fn any_save_that_is_accepted_can_be_played_on() {
    let paths = "/moves /came_from /seen /described /position/room /position/hidden /position/lying \
                 /position/ending /position/hunter /position/hunter/room /position/hunter/next \
                 /position/hunter/delay /position/hunter/lure /position/hunter/choices_made";
    let values =
        json!([null, true, 0, 6, u16::MAX, u32::MAX, [], {}, "family-room", "study", "caught"]);
    let (mut accepted, mut dice) = (0, Dice::new(0));
    for game in [classic(), hunted(3)] {
        for path in paths.split_whitespace() {
            for value in values.as_array().unwrap() {
                let Some(mut game) = edited(&game, path, value.clone()) else { continue };
                accepted += 1;
                ask_everything(&game);
                play(&mut game, monkey(dice.below(1000) as u64));
                assert!(game.is_valid(), "{path} = {value}");
            }
        }
    }
    assert!(accepted > 20);
}
