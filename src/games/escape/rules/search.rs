//! The shortest way out of the front door without meeting him, for par and for hints.

use std::collections::BTreeSet;

use pathfinding::prelude::astar;

use super::{Ending, Event, Item, Move, Position, Room};
use crate::engine::Direction::{East, North, South, West};

/// Hiding does all that waiting does.
const MOVES: [Move; 7] = [
    Move::Out,
    Move::Step(North),
    Move::Step(South),
    Move::Step(East),
    Move::Step(West),
    Move::Hide,
    Move::Noise,
];
/// Makes the search finite. No best line comes near it.
const MOST_CHOICES: u16 = 12;

pub struct Plan {
    pub length: u32,
    pub first_move: Move,
    /// The first item that it picks up in another room.
    pub first_item: Option<Item>,
}

pub fn best_plan(from: &Position) -> Option<Plan> {
    let start = with_item_taken(from.clone());
    let choices = |position: &Position| position.hunter.map_or(0, |him| him.choices_made);
    let successors = |position: &Position| {
        let reached = MOVES.iter().filter_map(|chosen| after(position, *chosen));
        let within =
            reached.filter(|next| choices(next).wrapping_sub(choices(from)) <= MOST_CHOICES);
        within.map(|next| (next, 1)).collect::<Vec<_>>()
    };
    let (line, length) = astar(&start, successors, moves_if_alone, |at| at.ending.is_some())?;
    let taken = |at: &Position| start.lying.keys().copied().find(|item| at.carries(*item));
    let leads_on = |chosen: &Move| after(&start, *chosen).as_ref() == line.get(1);
    let first_move = MOVES.into_iter().find(leads_on)?;
    Some(Plan { length, first_move, first_item: line.iter().find_map(taken) })
}

/// The fewest moves in which this round could have been won.
pub fn par(position: &Position) -> Option<u32> {
    best_plan(&position.opening()).map(|plan| plan.length)
}

fn after(position: &Position, chosen: Move) -> Option<Position> {
    let mut next = position.clone();
    let incident = next.make(chosen).ok()?;
    let met_him = incident == Some(Event::DrivenOff)
        || next.ending.is_some_and(|ending| ending != Ending::Escaped);
    (!met_him).then(|| with_item_taken(next))
}

fn with_item_taken(mut position: Position) -> Position {
    position.take().ok();
    position
}

/// In a tree, she passes each door on the way to the foyer once, and each other that she needs twice.
fn moves_if_alone(position: &Position) -> u32 {
    if position.ending.is_some() {
        return 0;
    }
    let goals = position.lying.values().chain([&Room::Foyer]);
    let doors: BTreeSet<_> = goals.flat_map(|goal| position.room.route(*goal)).collect();
    (2 * doors.len() - position.room.distance(Room::Foyer) + 1) as u32
}
