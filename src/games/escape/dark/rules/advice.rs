//! A player of `dark` who reasons from the evidence. It is shown the house and Sarah, and never
//! him. It gives the hints, and sets par.

use super::turn::{EARSHOT, is_hard};
use super::{Action, Dark, Ending, Hiding, Sarah};
use crate::games::house::{House, Room};

/// Far more than the largest house needs.
const MOST_MOVES: u32 = 5000;

/// Whether she might meet him by ending her next move in the open there.
pub fn is_risky(house: &House, sarah: &Sarah, room: Room) -> bool {
    let reach = usize::from(!sarah.heard.noise.is_step());
    sarah.suspects.iter().any(|his| house.distance(*his, room) <= reach)
}

/// A step that risks nothing.
pub fn hinted(house: &House, sarah: &Sarah) -> Action {
    let here = sarah.room;
    let cover = sarah.habit.map_or(Hiding::Inside, Hiding::other);
    if sarah.is_pinned() {
        return Action::Wait;
    } else if let Some(item) = sarah.items_in(here).next() {
        return Action::Take(Some(item));
    } else if sarah.lying.is_empty() && here == house.way_out() {
        return Action::Out;
    }
    match onward(house, sarah) {
        Some(next) if is_worth_sneaking(house, sarah, next) => Action::Sneak(Ok(next)),
        Some(next) => Action::Walk(Ok(next)),
        None if is_risky(house, sarah, here) && sarah.hidden != Some(cover) => {
            Action::Hide(Ok(cover))
        }
        None if sarah.suspects.len() > 1 => Action::Listen,
        None => Action::Wait,
    }
}

/// Near things first, and those by the front door last.
pub fn goals(house: &House, sarah: &Sarah) -> Vec<Room> {
    let door = house.way_out();
    let mut goals: Vec<Room> = sarah.lying.values().copied().collect();
    goals.extend(goals.is_empty().then_some(door));
    goals.sort_by_key(|goal| {
        2 * house.distance(sarah.room, *goal) + house.size() - house.distance(door, *goal)
    });
    goals
}

/// A safe door toward the best goal or, without turning back, toward the next best.
fn onward(house: &House, sarah: &Sarah) -> Option<Room> {
    let here = sarah.room;
    goals(house, sarah).into_iter().take(2).enumerate().find_map(|(rank, goal)| {
        house.exits(here).iter().copied().find(|next| {
            house.distance(*next, goal) < house.distance(here, goal)
                && !is_risky(house, sarah, *next)
                && (rank == 0 || sarah.came_from != Some(*next))
        })
    })
}

/// It would not do to call him to a dead end. In the two moves of a sneak he steps only once.
fn is_worth_sneaking(house: &House, sarah: &Sarah, next: Room) -> bool {
    is_hard(house, next)
        && house.exits(next).len() == 1
        && sarah.suspects.iter().all(|his| house.distance(*his, next) == EARSHOT)
}

/// Its moves on this round's seed.
pub fn par(game: &Dark) -> Option<u32> {
    let mut game = Dark::new(game.house.clone(), game.seed, game.hour.clone());
    while game.ending.is_none() && game.moves < MOST_MOVES {
        game.perform(hinted(&game.house, &game.sarah)).ok()?;
    }
    (game.ending == Some(Ending::Escaped)).then_some(game.moves)
}
