//! What the hints know about the campaign: its upgrades, the night, and the King.

use super::Upgrade::*;
use super::{Action, Board, Danger, Decree, Item, Name, Square, Upgrade, odds};

/// Best first, for a player in good health.
const FAVOURITES: [Upgrade; 12] = [
    Catapult, Boomerang, Tongs, Crackers, Cactus, Espresso, Fireworks, Sourdough, Skates, Peg,
    Stilts, Slippers,
];
/// At night, a walk this near to the cheese is made on tiptoe.
const EARSHOT: u32 = odds::DIM_HEARING + odds::STRIDE;

impl Board {
    pub(super) fn step_to(&self, to: Square) -> Action {
        if to == self.you { Action::Wait } else { Action::Move(self.you.offset_to(to)) }
    }
}

pub(super) fn favourite(board: &Board) -> Option<Upgrade> {
    let needs = [(Crackers, board.health <= 2), (Boomerang, board.kit.kitties == 0)];
    let needed = needs.into_iter().filter_map(|(upgrade, is_needed)| is_needed.then_some(upgrade));
    needed.chain(FAVOURITES).find(|upgrade| board.quest.offered.contains(upgrade))
}

/// Keeps clear of where the King will be. From there it throws at him, or bags a cheese that he has
/// left, or else gets near to it: outside the smell, while he is there to be drawn off.
pub(super) fn duel(board: &Board) -> Option<Action> {
    let (king, landing) = (board.rat(Name::KING)?, board.king_landing()?);
    let hoard = board.hoard(king.at)?;
    let is_engaged =
        board.decree() != Some(Decree::Sit) || king.at.distance(board.you) <= odds::LEAP;
    if !is_engaged || !board.kit.has(Item::Bag) {
        return None;
    }
    let (danger, ways) = (Danger::on(board), board.ways_to([hoard]));
    let best = board.moves().into_iter().min_by_key(|&to| {
        let can_bag = board.cheese_in_reach(to).is_some_and(|cheese| cheese.distance(landing) > 1);
        let can_throw = board.kit.has(Item::Kitty)
            && to.distance(landing) <= board.throw_range()
            && !board.smells(to);
        let rank = if can_throw || can_bag { u32::from(board.smells(to)) } else { ways.rank(to) };
        let is_hit = to.distance(landing) <= 1;
        let is_needless_stink = board.smells(to) && hoard.distance(landing) <= 1;
        (is_hit, !can_throw, !can_bag, is_needless_stink, rank, danger.harm(to), board.nearness(to))
    })?;
    Some(board.step_to(best))
}

/// Stays out of the smell while there are ZipLocks to spare.
pub(super) fn use_tongs(board: &Board) -> Option<Action> {
    if !board.has(Tongs) || board.kit.bags < 2 || !board.rats_within(odds::NEAR).is_empty() {
        return None;
    }
    let in_reach = board.moves().into_iter().filter(|&to| board.cheese_in_reach(to).is_some());
    let fresh = in_reach.filter(|&to| !board.smells(to));
    let best = fresh.min_by_key(|&to| (!board.is_beside_cheese(to), board.nearness(to)))?;
    Some(board.step_to(best))
}

/// Creeps up to the edge of the smell, so that the guards stay where a kitty can find them.
pub(super) fn tiptoe(board: &Board) -> Option<Action> {
    if !board.is_night() || !board.kit.has(Item::Bag) || board.rats_within(EARSHOT).is_empty() {
        return None;
    }
    let (danger, ways) = (Danger::on(board), board.ways_to(board.nearest_cheese(&board.walk())));
    let gains = |to| ways.rank(to) < ways.rank(board.you) && !board.smells(to);
    let quiet = board.moves().into_iter().filter(|&to| to.distance(board.you) <= odds::TIPTOE);
    let best = quiet.filter(|&to| gains(to)).min_by_key(|&to| (ways.rank(to), danger.harm(to)))?;
    Some(board.step_to(best))
}
