//! A player of `ask` who reasons well and knows no secret. It gives the hints, and sets par.

use itertools::Itertools;

use super::{
    Action, Case, DogVisit, LOOK_SECONDS, MOVE_SECONDS, Query, Room, Shoe, Spot, TwistKind, Where,
};
use crate::games::house::House;

/// How many of the most even questions are weighed by the walking that they leave.
const SHORTLIST: usize = 8;
/// With more places left than this, it is worth a walk to get an answer.
const MANY_PLACES: usize = 6;
/// Far more than the largest house needs.
const MOST_ACTIONS: usize = 5000;

/// A place where the shoe could be, with the answer that would then be the fib.
pub type Theory = (Spot, Option<usize>);

/// In the house's order.
pub fn theories(game: &Shoe, case: &Case) -> Vec<Theory> {
    let fibs = case.fibs();
    let open = Spot::all(&game.house).filter(|spot| !game.searched.contains(spot));
    let all = open.flat_map(|spot| fibs.iter().map(move |fib| (spot, *fib)));
    all.filter(|(spot, fib)| case.fits(&game.house, *spot, *fib)).collect()
}

pub fn places(theories: &[Theory]) -> Vec<Spot> {
    theories.chunk_by(|a, b| a.0 == b.0).map(|same| same[0].0).collect()
}

/// A sound next step. Following it always wins.
pub fn hinted(game: &Shoe, case: &Case) -> Action {
    let theories = theories(game, case);
    let step = match game.is_found() || !game.carrying.is_empty() {
        true => toward(game, game.nearest_bin()).unwrap_or(Action::BinAll),
        false => inquire(game, case, &theories).unwrap_or_else(|| hunt(game, &theories)),
    };
    match step {
        Action::Go(_) => step,
        _ if game.visit == DogVisit::Hopeful => Action::Pet(None),
        _ => step,
    }
}

fn toward(game: &Shoe, goal: Room) -> Option<Action> {
    game.house.toward(game.room, goal).map(|next| Action::Go(Ok(next)))
}

/// A question, or a step toward being able to ask one.
fn inquire(game: &Shoe, case: &Case, theories: &[Theory]) -> Option<Action> {
    let is_wide_open = places(theories).len() > MANY_PLACES;
    let bin = game.nearest_bin();
    let reach = usize::from(is_wide_open && case.treats == 0 && case.has_dog_in(bin));
    if game.toy_here().is_some() && game.house.distance(game.room, bin) <= reach {
        return Some(Action::Take(game.toy_here()));
    }
    let query = best_question(game, case, theories).filter(|_| case.treats > 0)?;
    match case.bed() {
        _ if case.answers_in(game.room) => Some(Action::Ask { query, hoping: true }),
        Some(bed) if is_wide_open && game.house.distance(game.room, bed) == 1 => toward(game, bed),
        None if is_wide_open && case.has(TwistKind::Fidget) => {
            let fresh = game.house.rooms().filter(|room| case.answers_in(*room));
            let walk = |room: &Room| {
                let onward = expected_seconds(&game.house, *room, theories);
                (game.house.distance(game.room, *room), onward)
            };
            toward(game, fresh.min_by_key(walk)?)
        }
        _ => None,
    }
}

pub fn best_question(game: &Shoe, case: &Case, theories: &[Theory]) -> Option<Query> {
    let (house, turn) = (&*game.house, case.answers.len());
    let says_yes =
        |query: Query, (spot, fib): &Theory| query.holds(house, *spot) != (*fib == Some(turn));
    let splits =
        |query: &Query| !theories.iter().map(|(spot, _)| query.holds(house, *spot)).all_equal();
    let is_open = |query: &Query| case.knows(*query) && case.recall(*query).is_none();
    let open = Query::all(house).filter(is_open).filter(splits).sorted_by_cached_key(|query| {
        let yeses = theories.iter().filter(|theory| says_yes(*query, theory)).count();
        (2 * yeses).abs_diff(theories.len())
    });
    open.take(SHORTLIST).min_by_key(|query| {
        let (yes, no): (Vec<Theory>, Vec<Theory>) =
            theories.iter().partition(|theory| says_yes(*query, theory));
        expected_seconds(house, game.room, &yes) + expected_seconds(house, game.room, &no)
    })
}

/// The likeliest place here, or a step toward a better room.
pub fn hunt(game: &Shoe, theories: &[Theory]) -> Action {
    let Some(goal) = rooms(theories).max_by_key(|own| promise(&game.house, game.room, own)) else {
        return Action::Search(Where::Next);
    };
    let likeliest = goal.chunk_by(|a, b| a.0 == b.0).rev().max_by_key(|same| same.len());
    let (spot, _) = likeliest.unwrap_or(goal)[0];
    toward(game, spot.room).unwrap_or(Action::Search(Where::At(spot)))
}

fn rooms(theories: &[Theory]) -> impl Iterator<Item = &[Theory]> {
    theories.chunk_by(|a, b| a.0.room == b.0.room)
}

/// The seconds to walk to a room, and to try its places.
fn effort(house: &House, from: Room, own: &[Theory]) -> (usize, usize) {
    let looks = own.chunk_by(|a, b| a.0 == b.0).count();
    (house.distance(from, own[0].0.room) * MOVE_SECONDS as usize, looks * LOOK_SECONDS as usize)
}

/// Theories tested in a second, in thousandths.
fn promise(house: &House, from: Room, own: &[Theory]) -> usize {
    let (walk, looks) = effort(house, from, own);
    1000 * own.len() / (walk + looks)
}

/// Summed over the theories, for a hunt that always goes on to the most promising room.
fn expected_seconds(house: &House, mut from: Room, theories: &[Theory]) -> usize {
    let (mut left, mut clock, mut sum) = (Vec::from_iter(rooms(theories)), 0, 0);
    while let Some(next) = (0..left.len()).max_by_key(|at| promise(house, from, left[*at])) {
        let own = left.swap_remove(next);
        let (walk, looks) = effort(house, from, own);
        sum += own.len() * (clock + walk + looks / 2 + 1);
        (from, clock) = (own[0].0.room, clock + walk + looks);
    }
    sum
}

/// Its final time on this round's seed.
pub fn par(game: &Shoe) -> Option<u32> {
    let Case { seed, deal, .. } = game.case.clone()?;
    let mut game = Shoe::new(game.house.clone(), seed, game.mode, deal);
    for _ in 0..MOST_ACTIONS {
        if game.is_won() {
            return Some(game.final_time());
        }
        game.apply(hinted(&game, game.case.as_ref()?)).ok()?;
    }
    None
}
