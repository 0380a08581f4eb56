//! Each upgrade, beside the same scene without it.

use super::Name::{Bongo, Fifi};
use super::Upgrade::*;
use super::*;

const THROW: Action = Action::Use(Item::Kitty);
const BAG: Action = Action::Use(Item::Bag);

/// In how many of 200 seeds `check` holds after the action: without the upgrade, and with it.
fn counts(
    upgrade: Upgrade,
    scene: impl Fn(Round) -> Round,
    action: Action,
    check: impl Fn(&Board) -> bool,
) -> [usize; 2] {
    [false, true].map(|is_held| {
        let holds = |&seed: &u64| {
            let round = scene(Round::scene(seed));
            let mut round = if is_held { round.holding(upgrade) } else { round };
            round.play(action).is_ok() && check(&round.board)
        };
        (0..200).filter(holds).count()
    })
}

#[test]
fn four_upgrades_allow_what_was_refused() {
    let go = |north| Action::Move(offset(north, 0));
    assert_eq!(counts(Skates, |it| it, go(4), |_| true), [0, 200]);
    assert_eq!(counts(Stilts, |it| it.house(2, -1), go(3), |_| true), [0, 200]);
    assert_eq!(counts(Catapult, |it| it.dim(Fifi, 0, 5).acting(), THROW, |_| true), [0, 200]);
    let [without, with] =
        counts(Tongs, |it| it.cheese(0, 3).acting(), BAG, |it| it.cheese.len() == 1);
    assert!(without == 0 && (80..120).contains(&with), "{with}");
}

#[test]
fn slippers_get_past_a_guard() {
    let scene = |it: Round| it.cheese(0, 4).dim(Fifi, 0, 3);
    assert_eq!(counts(Slippers, scene, Action::Wait, |it| it.biters().is_empty()), [0, 200]);
}

#[test]
fn three_upgrades_change_what_comes_of_a_throw() {
    let scene = |it: Round| it.smart(Bongo, 0, 3).dim(Fifi, 0, 5).acting();
    let is_either_gone = |it: &Board| it.rat(Bongo).is_none() != (it.kit.kitties == 6);
    assert_eq!(counts(Boomerang, scene, THROW, is_either_gone)[1], 200);
    let [without, with] = counts(Fireworks, scene, THROW, |it| it.rat(Fifi).is_none());
    assert!(without == 0 && (140..180).contains(&with), "{with}");
    let acts_again_if_hit = |it: &Board| it.rat(Bongo).is_none() == (it.phase == Phase::Act);
    let [without, with] = counts(Espresso, scene, THROW, acts_again_if_hit);
    assert!(without < 120 && with == 200);
}

#[test]
fn a_cactus_fells_whoever_bites_the_lid() {
    let scene = |it: Round| it.smart(Bongo, 0, 1).acting();
    let is_felled = |it: &Board| it.kit.lid == 2 && it.rats.is_empty();
    let [without, with] = counts(Cactus, scene, Action::Use(Item::Lid), is_felled);
    assert!(without == 0 && (120..160).contains(&with), "{with}");
}

#[test]
fn three_upgrades_wait_for_a_seal() {
    let scene =
        |it: Round| it.cheese(0, 1).acting().with(|it| (it.health, it.kit.baguettes) = (2, 0));
    let sealed = counts(Peg, scene, BAG, |it| it.cheese.len() == 1)[0];
    assert_eq!(counts(Sourdough, scene, BAG, |it| it.kit.baguettes == 1), [0, sealed]);
    assert_eq!(counts(Crackers, scene, BAG, |it| it.health == 3), [0, sealed]);
    let plug = |it: Round| it.with(|board| board.plugged = true);
    assert_eq!(counts(Peg, plug, Action::Wait, |it| it.plugged), [0, 200]);
    assert_eq!(counts(Peg, |it| plug(scene(it)), BAG, |it| !it.plugged)[1], sealed);
}
