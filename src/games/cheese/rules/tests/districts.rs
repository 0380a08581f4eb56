//! Each district's own rule, and what holds through a whole campaign.

use strum::VariantArray;

use super::Name::{Bongo, Fifi, Titus};
use super::*;
use crate::engine::Direction;

fn go(north: i32, east: i32) -> Action {
    Action::Move(offset(north, east))
}

#[test]
fn a_walk_comes_at_the_cheese_from_upwind() {
    let round = Round::scene(1).under(Twist::Wind(Direction::North)).cheese(0, 3);
    assert!(round.board.smells(round.at(-4, 3)) && !round.board.smells(round.at(1, 3)));
    let board = round.after(Action::Go(Goal::Cheese)).board;
    assert!(board.is_beside_cheese(board.you) && !board.smells(board.you));
}

#[test]
fn a_rattling_drain_lets_out_a_rat_unless_it_is_stood_on() {
    let round = Round::scene(1).under(Twist::Drains(Some(Landmark::Pump)));
    let site = Site { landmark: Landmark::Pump, at: round.at(0, 2) };
    let round = round.with(|it| (it.quest.sites, it.quest.lurkers) = (vec![site], vec![Fifi]));
    assert!(!Danger::on(&round.board).is_safe(round.at(0, 1)));
    assert_eq!(round.clone().after(Action::Wait).board.rats, [Rat::new(Fifi, site.at, true)]);
    let board = round.after(go(0, 2)).board;
    assert!(board.rats.is_empty() && board.quest.lurkers.is_empty());
}

#[test]
fn at_night_only_a_run_is_followed() {
    let round = Round::scene(1).under(Twist::Night(None)).cheese(0, 7).smart(Bongo, 0, 6);
    let post = round.at(0, 6);
    assert_eq!(round.clone().after(go(2, 0)).board.rats[0].at, post);
    assert_eq!(round.after(go(3, 0)).board.rats[0].at.distance(post), 2);
}

fn audience() -> Round {
    Round::scene(1).under(Twist::Court(King::ENTHRONED)).cheese(0, 4).smart(Titus, 0, 5)
}

#[test]
fn the_king_guards_his_cheese_until_he_leaps_where_he_said() {
    let beside = audience().with(|board| board.you.column += 3);
    assert_eq!(beside.board.check_use(Item::Bag, None), Err(Refusal::Guarded));

    let warned = audience().after(Action::Wait);
    let spot = warned.board.you;
    assert_eq!(warned.board.decree(), Some(Decree::Leap(spot)));
    assert_eq!(warned.clone().after(go(1, 0)).board.biters().len(), 1);
    let board = warned.after(go(0, 3)).board;
    assert_eq!((board.rats[0].at, board.decree()), (spot, Some(Decree::Preen)));
    assert!(board.can_use(Item::Bag) && board.kitty_chance(board.rats[0]) == 100);
}

#[test]
fn the_king_lasts_as_long_as_his_crowns() {
    let mut round = audience().with(|board| board.you.column += 2);
    for left in (0..odds::CROWNS).rev() {
        assert!(round.board.rat(Titus).is_some());
        round.board.change_king(|king| king.decree = Decree::Preen);
        round = round.acting().after(Action::Use(Item::Kitty));
        assert_eq!(round.board.king().unwrap().crowns, left);
    }
    assert!(round.board.rats.is_empty());
}

/// Half of the actions are the hints', so that play gets as far as the King.
#[test]
fn any_play_stays_valid_and_safe_moves_are_safe_and_no_name_comes_back() {
    let mut reached = BTreeSet::new();
    for seed in 0..60 {
        let mode = if seed % 4 == 0 { Mode::Campaign } else { Mode::District };
        let (mut round, mut dice) = (Round::new(seed, mode, 15), Dice::new(!seed));
        let mut gone = BTreeSet::new();
        while round.board.outcome().is_none() {
            let before = round.clone();
            let is_random = dice.chance(50);
            let action =
                if is_random { random_action(&mut dice) } else { advice::hinted(&round.board) };
            let result = round.play(action);
            let (was, now) = (&before.board, &round.board);
            assert!(is_random || result.is_ok(), "{action:?} from {before:?}");
            assert!(round.is_valid() && now.turn < 1_000, "{action:?} from {before:?}");
            assert_eq!(result.is_err(), before == round, "{action:?} from {before:?}");
            let is_plain_move = matches!(action, Action::Move(_)) && result.is_ok();
            if is_plain_move && was.cheese == now.cheese && Danger::on(was).is_safe(now.you) {
                assert!(now.health == 0 || now.biters().is_empty(), "{action:?} from {before:?}");
            }
            gone.extend(was.rats.iter().map(|rat| rat.name).filter(|&it| now.rat(it).is_none()));
            assert!(now.rats.iter().all(|rat| !gone.contains(&rat.name)));
            reached.extend(now.district().map(District::index));
        }
    }
    assert_eq!(reached.len(), District::VARIANTS.len());
}
