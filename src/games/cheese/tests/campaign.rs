//! How the campaign plays.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::super::rules::{Action, District, Mode, Round, Upgrade, advice};
use super::bots::{hinted, play, rushing, win_rate};
use super::listener::listener;
use super::*;
use crate::engine::{Outcome, Saved, Shown};

/// A few keep the tests quick. The manual's figures take many more.
fn seeds(few: u64) -> u64 {
    std::env::var("BY_EAR_TEST_SEEDS").map_or(few, |seeds| seeds.parse().unwrap())
}

#[test]
fn hints_win_by_sight_or_by_ear_and_rushing_loses() {
    let seeds = seeds(40);
    let campaign = |seed| start(seed, "campaign");
    let by_sight = win_rate(seeds, |seed| (campaign(seed), hinted));
    let by_ear = win_rate(seeds, |seed| (campaign(seed), listener(advice::hinted)));
    let in_a_rush = win_rate(seeds, |seed| (campaign(seed), rushing));
    println!("campaign: hints {by_sight}% by sight and {by_ear}% by ear, rushing {in_a_rush}%");
    assert!((55.0..=90.0).contains(&by_sight) && in_a_rush < 10.0);
    assert!(by_ear >= by_sight, "the words must leave out nothing that the drawing shows");
}

/// Follows the hints to the end, or to the next choice of upgrade.
fn follow(round: &mut Round, stops_to_choose: bool) {
    while round.board.outcome().is_none()
        && !(stops_to_choose && round.board.is_between_districts())
    {
        round.play(advice::hinted(&round.board)).unwrap();
        assert!(round.board.turn < 500, "stuck in {round:?}");
    }
}

/// At each offer on the hints' way, the rest of the campaign is played out after each of the three.
/// The best pick wins soonest or, where none wins, gets farthest.
#[test]
fn no_upgrade_is_a_trap_or_the_obvious_pick() {
    let seeds = seeds(100);
    let mut tally: BTreeMap<Upgrade, [usize; 3]> = BTreeMap::new();
    for seed in 0..seeds {
        let mut round = Round::new(seed, Mode::Campaign, 15);
        follow(&mut round, true);
        while round.board.is_between_districts() {
            let result = |&upgrade: &Upgrade| {
                let mut trial = round.clone().after(Action::Choose(upgrade));
                follow(&mut trial, false);
                let board = trial.board;
                let cost = (4 - board.district().unwrap().index(), board.cheese.len(), board.turn);
                (board.health == 0, cost, upgrade)
            };
            let results: Vec<_> = round.board.quest.offered.iter().map(result).collect();
            let best = results.iter().map(|&(is_lost, cost, _)| (is_lost, cost)).min().unwrap();
            for (is_lost, cost, upgrade) in results {
                let [offers, bests, wins] = tally.entry(upgrade).or_default();
                *offers += 1;
                *bests += usize::from((is_lost, cost) == best);
                *wins += usize::from(!is_lost);
            }
            round.play(advice::hinted(&round.board)).unwrap();
            follow(&mut round, true);
        }
    }
    assert_eq!(tally.len(), Upgrade::VARIANTS.len());
    for (upgrade, [offers, bests, wins]) in tally {
        let (best, won) = (100 * bests / offers, 100 * wins / offers);
        println!("{upgrade:?}: best in {best}% of {offers} offers, and then {won}% are won");
        // Of three, a fair pick is best one time in three. At half of that it is a trap, and at three
        // in four there is nothing to think about.
        assert!((17..=75).contains(&best), "{upgrade:?}");
        // Whatever a player fancies, the campaign must still be more likely won than lost.
        assert!(won > 50, "{upgrade:?}");
    }
}

#[test]
fn a_lone_district_has_the_par_that_the_hints_take() {
    let seeds = seeds(40);
    let mut results = vec![Vec::new(); District::VARIANTS.len()];
    for seed in 0..seeds {
        let mut game = start(seed, "district");
        let (district, par) = (game.board.district().unwrap(), game.par());
        follow(&mut game, false);
        assert!(game.score().is_none() || game.score() == par, "seed {seed}");
        results[district.index()].push((par.unwrap(), game.score().is_some()));
    }
    for (district, mut results) in District::VARIANTS.iter().zip(results) {
        results.sort_unstable();
        let (par, _) = results[results.len() / 2];
        let won = 100 * results.iter().filter(|(_, is_won)| *is_won).count() / results.len();
        println!("{district:?} by itself: median par {par}, and the hints win {won}%");
        assert!((12..=20).contains(&par) && won >= 95, "{district:?}");
    }
}

#[test]
fn every_step_of_a_campaign_comes_back_whole_from_its_save() {
    let mut districts = Vec::new();
    let outcome = play(start(1, "campaign"), hinted, |game, _| {
        let restored = Round::restore(&Setup::new(1, "campaign"), game.save());
        assert_eq!(restored.unwrap(), *game);
        districts.push(game.view()["district"].as_u64().unwrap());
    });
    districts.dedup();
    assert_eq!((outcome, districts), (Outcome::Won, vec![1, 2, 3, 4, 5]));
}
