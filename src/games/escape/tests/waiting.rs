//! Long waits, and questions about him.

use super::super::rules::Room::*;
use super::{classic, hunted, staged};
use crate::engine::{GameState, Step};
use crate::language::Language;

#[test]
fn a_long_wait_is_so_many_short_ones() {
    let (mut long, mut short) = (hunted(1), hunted(1));
    long.run("hide, wait-for 9");
    short.run(&["hide"; 10].join(","));
    assert_eq!(long, short);
}

#[test]
fn a_long_wait_in_the_open_stops_before_he_comes_in_and_then_offers_to_hide() {
    let mut game = staged(Closet, MasterBedroom, Closet, 3);
    assert_eq!((game.run("wait-for 9").step, game.moves), (Step::Alarming, 2));
    assert_eq!(game.run("wait-for him").told.offer, Some("hide".into()));
    assert_eq!((game.moves, game.outcome()), (2, None));
}

#[test]
fn waiting_for_him_to_pass_ends_when_he_is_two_rooms_off() {
    let mut game = staged(Closet, MasterBedroom, Closet, 2);
    game.run("hide, wait-for him");
    assert_eq!((game.hunter().room, game.moves), (FamilyRoom, 6));
    assert!(staged(Closet, Study, Basement, 2).run("wait-for him").says("escape-nobody-near"));
}

#[test]
fn a_short_question_gets_a_short_answer() {
    let english = Language::english();
    for (mut game, script, answer) in [
        (classic(), "distance", "He is 2 rooms away, in the basement."),
        (classic(), "listen north", "Nothing stirs there."),
        (hunted(1), "hide, cover", "You are hidden behind the sofa."),
        (hunted(1), "noise timer", "That is in the kitchen. Make a noise here instead?"),
    ] {
        assert_eq!(game.run(script).text(&english, false), answer);
    }
    assert!(hunted(1).run("listen south").says("escape-him-far"));
}
