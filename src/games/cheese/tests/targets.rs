//! Picking one thing out of several, and waiting for some turns.

use super::super::rules::Name::{Bongo, Fifi, Lulu};
use super::super::rules::{Item, Phase, Round};
use super::*;

/// You stand at 8, 8, and the scene's own cheese is at 1, 1.
fn town() -> Round {
    let rats = Round::scene(1).dim(Fifi, 0, 2).smart(Lulu, -3, 0).dim(Bongo, 6, 6);
    rats.cheese(0, 4).cheese(-5, -1).supply(Item::Bag, 1, 0).supply(Item::Lid, 0, -6)
}

#[test]
fn a_picked_thing_becomes_its_name_or_its_square() {
    for (typed, canonical) in [
        ("go nearest-cheese", "go cheese"),
        ("go other-cheese", "go 7 13"),
        ("go south-cheese", "go 7 13"),
        ("take farthest-cheese", "go 1 1"),
        ("take nearest-cheese", "bag"),
        ("go west-supply", "go 2 8"),
        ("go lulu", "go 8 11"),
        ("go nearest-rat", "go 10 8"),
        ("move 2 north farthest-cheese", "move 2 north"),
        ("throw nearest-rat", "throw"),
        ("throw other-rat", "throw lulu"),
        ("use kitty northeast-rat", "throw bongo"),
        ("go north west 2", "move 2 north 2 west"),
        ("go back", "flee"),
        ("move 2 northeast 1", "move 2 north 1 east"),
    ] {
        assert_eq!(town().canonical(typed.into()).to_string(), canonical);
    }
}

#[test]
fn a_question_about_one_thing_gets_one_sentence_and_a_missing_target_costs_nothing() {
    let english = Language::english();
    for (command, answer) in [
        ("scan nearest-rat", "not-so-smart Fifi: 2 east."),
        ("scan farthest-cheese", "Cheese: 7 north, 7 west."),
        ("wits lulu", "Lulu is smart."),
        ("throw west-rat", "No rat fits that. Say rats to hear them all."),
        ("go ziggy", "Ziggy is not in town. Say rats to hear who is."),
    ] {
        let mut game = town();
        let told = heard(&english, &send(&mut game, command).1.lines, false);
        assert_eq!((told.to_lowercase(), game), (answer.to_lowercase(), town()));
    }
}

#[test]
fn a_long_wait_is_so_many_short_ones_and_stops_before_a_bite() {
    let (mut long, mut short) = (Round::scene(1), Round::scene(1));
    assert_eq!(send(&mut long, "wait-for 3").0, Step::Done);
    (0..5).for_each(|_| _ = send(&mut short, "wait"));
    assert_eq!((long.board.turn, &long), (3, &short));

    let mut hunted = Round::scene(1).smart(Lulu, 0, 7);
    assert_eq!(send(&mut hunted, "wait-for 99").0, Step::Alarming);
    let board = &hunted.board;
    assert_eq!((board.turn, board.phase, board.health), (2, Phase::Act, 5));
}

#[test]
fn the_rat_beside_the_player_is_named_before_others_can_come_as_near() {
    let game = Round::scene(1).dim(Fifi, 0, 1);
    assert_eq!(game.canonical("throw nearest-rat".into()).to_string(), "throw fifi");
}
