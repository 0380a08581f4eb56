//! Each chance, measured through play. The figures are written out, so that a slip in `odds` shows.

use super::super::Name::Bongo;
use super::*;

const ROLLS: u64 = 5_000;

#[track_caller]
fn assert_chance(what: &str, percent: f64, happens: impl Fn(Round) -> bool) {
    let hits = (0..ROLLS).filter(|&seed| happens(Round::scene(seed))).count();
    let measured = 100.0 * hits as f64 / ROLLS as f64;
    println!("{what}: {measured:.1}% of {ROLLS}");
    assert!((measured - percent).abs() < 2.0, "{what}: {measured}%, not {percent}%");
}

fn is_stunned(round: Round) -> bool {
    round.after(Action::Wait).board.phase == Phase::Move
}

fn is_bitten(round: Round) -> bool {
    round.acting().after(Action::Wait).board.health == 4
}

fn kills(round: Round, item: Item) -> bool {
    round.acting().after(Action::Use(item)).board.rats.is_empty()
}

fn lid_up(round: Round) -> Round {
    round.with(|board| board.shielded = true)
}

#[test]
fn the_smell_stuns() {
    assert_chance("stun", 65.0, |round| is_stunned(round.cheese(2, 2)));
    assert_chance("stun, between two", 65.0, |round| is_stunned(round.cheese(2, 2).cheese(-1, 0)));
    assert_chance("stun, plugged", 30.0, |round| {
        is_stunned(round.cheese(2, 2).acting().after(Action::Use(Item::Plug)))
    });
    assert!((0..100).all(|seed| !is_stunned(Round::scene(seed).cheese(3, 0))));
}

#[test]
fn rats_bite() {
    assert_chance("smart bite", 85.0, |round| is_bitten(round.smart(Bongo, 1, 1)));
    assert_chance("smart bite, lid up", 15.0, |round| is_bitten(lid_up(round.smart(Bongo, 1, 1))));
    assert_chance("smart bite on the lid", 70.0, |round| {
        lid_up(round.smart(Bongo, 1, 1)).acting().after(Action::Wait).board.kit.lid == 2
    });
    assert_chance("dim bite", 30.0, |round| is_bitten(round.dim(Bongo, 1, 1)));
    assert_chance("dim bite, lid up", 30.0, |round| is_bitten(lid_up(round.dim(Bongo, 1, 1))));
}

#[test]
fn attacks_land() {
    assert_chance("seal", 70.0, |round| {
        round.cheese(1, 0).acting().after(Action::Use(Item::Bag)).board.cheese.len() == 1
    });
    assert_chance("kitty, smart", 50.0, |round| kills(round.smart(Bongo, 3, 3), Item::Kitty));
    assert_chance("kitty, dim", 80.0, |round| kills(round.dim(Bongo, 3, 3), Item::Kitty));
    assert_chance("kitty, disguised", 50.0, |round| {
        kills(round.disguised(Bongo, 3, 3), Item::Kitty)
    });
    assert_chance("baguette", 75.0, |round| kills(round.smart(Bongo, 1, 0), Item::Baguette));
}

#[test]
fn later_cheese_appears_far_off_with_a_guard() {
    assert_chance("new cheese", 15.0, |mut round| {
        round.guards_due.push(Bongo);
        let Round { board, guards_due, .. } = round.acting().after(Action::Wait);
        let Some(&cheese) = board.cheese.get(1) else { return false };
        assert!(cheese.distance(board.you) >= 5 && guards_due.is_empty());
        assert!(!board.rats[0].smart && board.rats[0].at.distance(cheese) == 1);
        true
    });
}

#[test]
fn smart_rats_sometimes_start_in_disguise() {
    assert_chance("disguise", 30.0, |mut round| {
        !Round::new(round.dice.below(usize::MAX) as u64, Mode::Easy, 15).disguised.is_empty()
    });
}
