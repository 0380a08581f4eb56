//! How often each kind of player wins.

use super::super::rules::Item;
use super::bots::{SEEDS, by_numbers, careful, hinted, rushing, win_rate};
use super::*;

#[test]
fn careful_play_wins_as_often_as_each_mode_intends() {
    for (mode, intended) in [("easy", 95.0), ("normal", 80.0), ("hard", 45.0), ("classic", 60.0)] {
        let rate = win_rate(SEEDS, |seed| (start(seed, mode), careful));
        println!("{mode}, careful: {rate}%");
        assert!((rate - intended).abs() <= 4.0, "{mode}");
    }
}

#[test]
fn rushing_loses_and_hints_win() {
    let in_a_rush = win_rate(SEEDS, |seed| (start(seed, "normal"), rushing));
    let with_hints = win_rate(SEEDS, |seed| (start(seed, "normal"), hinted));
    println!("normal: rushing {in_a_rush}%, following every hint {with_hints}%");
    assert!(in_a_rush < 25.0 && with_hints > 90.0);
}

#[test]
fn numbers_alone_can_win() {
    let rate = win_rate(200, |seed| (start(seed, "normal"), by_numbers));
    println!("normal, by numbers alone: {rate}%");
    assert!(rate > 65.0);
}

#[test]
fn the_baguette_and_the_peppermint_are_each_worth_using() {
    let without = |item: Item| {
        win_rate(SEEDS, |seed| {
            let mut game = start(seed, "hard");
            while game.board.kit.has(item) {
                game.board.kit.spend(item);
            }
            game.board.supplies.retain(|supply| supply.kind != item);
            (game, careful)
        })
    };
    let with_both = win_rate(SEEDS, |seed| (start(seed, "hard"), careful));
    for item in [Item::Baguette, Item::Mint] {
        let rate = without(item);
        println!("hard, careful: {with_both}%, but {rate}% with no {item:?}");
        assert!(with_both - rate > 3.0);
    }
}
