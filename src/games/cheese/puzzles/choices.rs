//! The numbered choices. They have the town's numbers, and every other move has one too.

use itertools::Itertools;

use super::super::choices::{self as town, FIRST_RAT, LISTED, choice};
use super::super::rules::{Action, odds};
use super::puzzle::Puzzle;
use super::rules::NAMES;
use crate::engine::{Choice, Group, Offset};

/// The tens count north from 3 south, and the units east from 3 west.
const FIRST_BEND: u32 = 100;

pub fn all(game: &Puzzle) -> Vec<Choice> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    let offer = |(number, action)| game.after(action).is_ok().then(|| choice(number, action));
    let throws = (FIRST_RAT..).zip(NAMES.map(Action::ThrowAt)).filter_map(offer);
    let straight = town::straight_moves(odds::STRIDE).filter_map(|(number, way, distance)| {
        let step = offer((number, Action::Move(way.times(distance.cast_signed()))));
        Some(step?.within(Group::Compass(way, distance)))
    });
    let stride = odds::STRIDE.cast_signed();
    let bends =
        (-stride..=stride).cartesian_product(-stride..=stride).filter_map(|(north, east)| {
            let number = FIRST_BEND + (10 * (north + stride) + east + stride).unsigned_abs();
            let is_bent = north * east != 0 && north.abs() != east.abs();
            is_bent.then(|| offer((number, Action::Move(Offset { north, east }))))?
        });
    let others = (throws.map(|it| it.within(Group::Named("throws"))))
        .chain(straight)
        .chain(bends.map(|it| it.within(Group::Named("bends"))));
    LISTED
        .into_iter()
        .filter_map(offer)
        .chain([town::scan()])
        .chain(others.map(Choice::unlisted))
        .collect()
}
