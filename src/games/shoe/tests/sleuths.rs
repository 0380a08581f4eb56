//! Bots that play `ask`, and show that thinking pays.

use super::super::rules::{Query, advice};
use super::*;
use crate::engine::{Dice, Setup};
use crate::games::house::{Place, Trait};

/// Plays as the sleuth does, but with `question` in place of its own choice of question.
pub fn play_out(mut game: Shoe, mut question: impl FnMut(&Shoe, &[Query]) -> Option<Query>) -> u32 {
    while !game.is_won() {
        let case = game.case.as_ref().unwrap();
        let action = match advice::hinted(&game, case) {
            Action::Ask { .. } => {
                let mut open: Vec<Query> = Query::all(&game.house).collect();
                open.retain(|query| case.recall(*query).is_none() && game.is_askable(*query));
                let Some(query) = question(&game, &open) else {
                    // Or it would go on walking to rooms where the dog answers.
                    game.case.as_mut().unwrap().treats = 0;
                    continue;
                };
                Action::Ask { query, hoping: true }
            }
            other => other,
        };
        game.apply(action).unwrap();
    }
    game.final_time()
}

/// Never asks. It pets the dog, and searches out the nearest room that is left.
pub fn sweep(mut game: Shoe) -> u32 {
    while !game.is_won() {
        let next = game.house.nearest(game.room, |room| game.is_possible(room)).unwrap();
        let action = match game.visit {
            DogVisit::Hopeful => Action::Pet(None),
            _ if next == game.room => Action::Search(super::super::rules::Where::Everywhere),
            _ => Action::Go(Ok(next)),
        };
        game.apply(action).unwrap();
    }
    game.final_time()
}

fn cases(seeds: u64) -> Vec<Shoe> {
    (0..seeds).map(|seed| Shoe::start(&Setup::new(seed, "ask"))).collect()
}

pub fn mean(times: impl ExactSizeIterator<Item = u32>) -> f64 {
    let count = times.len() as f64;
    f64::from(times.sum::<u32>()) / count
}

pub fn follow(list: &[Query], game: &Shoe) -> u32 {
    play_out(game.clone(), |_, open| list.iter().copied().find(|it| open.contains(it)))
}

fn by_list(cases: &[Shoe], list: &[Query]) -> f64 {
    mean(cases.iter().map(|game| follow(list, game)))
}

/// Every made house starts with the same six rooms, so a list can ask what is near them.
pub const FIXED_LIST: [Query; 7] = [
    Query::Is(Trait::Upstairs),
    Query::Hides(Place::Inside),
    Query::Near(Room(1)),
    Query::Is(Trait::Daylight),
    Query::Is(Trait::Smell),
    Query::Hides(Place::Under),
    Query::Is(Trait::Carpet),
];

/// Starting from that list, puts the best question of all in each of the first places in turn.
fn best_list(cases: &[Shoe]) -> Vec<Query> {
    let mut list = FIXED_LIST.to_vec();
    for place in 0..4 {
        let with = |query: Query| [&list[..place], &[query], &list[place..]].concat();
        let lists = Query::all(&cases[0].house).map(with).map(|list| (by_list(cases, &list), list));
        list = lists.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1;
    }
    list
}

#[test]
fn a_list_that_is_searched_for_does_not_come_near_reasoning() {
    let cases = cases(1000);
    let list = best_list(&cases[..150]);
    let (par, fixed) = (mean(cases.iter().map(|game| game.par().unwrap())), by_list(&cases, &list));
    println!("reasoning {par:.1} s, searched list {fixed:.1} s: {list:?}");
    assert!(fixed >= 1.2 * par);
}

#[test]
fn reasoning_beats_a_sweep_random_questions_and_a_fixed_list() {
    let (cases, mut dice) = (cases(1000), Dice::new(0));
    let pars: Vec<u32> = cases.iter().map(|game| game.par().unwrap()).collect();
    let sweeps: Vec<u32> = cases.iter().cloned().map(sweep).collect();
    let beaten = pars.iter().zip(&sweeps).filter(|(par, sweep)| par < sweep).count();
    let random = mean(cases.iter().map(|game| play_out(game.clone(), |_, open| dice.pick(open))));
    let (par, swept, fixed) =
        (mean(pars.into_iter()), mean(sweeps.into_iter()), by_list(&cases, &FIXED_LIST));
    println!(
        "reasoning {par:.1} s, fixed list {fixed:.1} s, random {random:.1} s, sweep {swept:.1} s; reasoning beats the sweep in {beaten} seeds"
    );
    assert!(beaten >= 900 && random >= 1.5 * par && fixed >= 1.2 * par);
}
