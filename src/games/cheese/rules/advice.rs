//! What to do next, judged from the board alone.

use super::Upgrade::{
    Boomerang, Cactus, Catapult, Crackers, Espresso, Fireworks, Peg, Skates, Slippers, Sourdough,
    Stilts, Tongs,
};
use super::{
    Action, Board, Danger, Decree, Goal, Item, Name, Phase, Rat, Refusal, Square, Upgrade, odds,
};

/// A smart rat takes two kitties on average, so that many are kept back for each.
const KITTIES_PER_SMART_RAT: usize = 2;
/// Best first, for a player in good health.
const FAVOURITES: [Upgrade; 12] = [
    Catapult, Boomerang, Tongs, Crackers, Cactus, Espresso, Fireworks, Sourdough, Skates, Peg,
    Stilts, Slippers,
];
/// At night, a walk this near to the cheese is made on tiptoe.
const EARSHOT: u32 = odds::DIM_HEARING + odds::STRIDE;

/// A move that plain good sense would not think of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    Duel,
    Tongs,
    Tiptoe,
    Lure,
    Air,
}

/// What the hints suggest: careful play, with the tricks that a player has to discover.
pub fn hinted(board: &Board) -> Action {
    trick(board).map_or_else(|| careful(board), |(_, action)| action)
}

pub fn trick(board: &Board) -> Option<(Trick, Action)> {
    if board.phase != Phase::Move || board.is_between_districts() {
        return None;
    }
    let known = |trick, find: fn(&Board) -> Option<Action>| Some((trick, find(board)?));
    // A way of closing in must not pull against a walk to fetch something.
    let closing_in = |trick, find| known(trick, find).filter(|_| errand(board).is_none());
    let is_leap_due = matches!(board.decree(), Some(Decree::Leap(_)));
    known(Trick::Duel, duel)
        .filter(|_| is_leap_due || errand(board).is_none())
        .or_else(|| closing_in(Trick::Tongs, use_tongs))
        .or_else(|| closing_in(Trick::Tiptoe, tiptoe))
        .or_else(|| known(Trick::Lure, lure))
        .or_else(|| closing_in(Trick::Air, come_up_for_air))
}

/// Plain good sense. The modes are tuned against it.
pub fn careful(board: &Board) -> Action {
    if let Some(upgrade) = favourite(board) {
        return Action::Choose(upgrade);
    }
    match board.phase {
        Phase::Move => skirmish(board).unwrap_or_else(|| press_on(board)),
        Phase::Act => act(board),
    }
}

fn act(board: &Board) -> Action {
    let biters = board.biters();
    let harm: u32 = biters.iter().map(|rat| rat.bite_chance(board.shielded)).sum();
    let is_smart_beside = biters.iter().any(|rat| rat.smart);
    let use_if = |item, wanted: bool| (wanted && board.can_use(item)).then_some(Action::Use(item));

    let is_frail = harm > 0 && board.health <= 2;
    let is_unarmed = harm > 0 && !board.kit.has(Item::Kitty);
    use_if(Item::Bag, board.cheese.len() == 1 || (harm < odds::SMART_BITE && !is_frail))
        .or_else(|| use_if(Item::Baguette, is_smart_beside || biters.len() > 1 || is_unarmed))
        .or_else(|| use_if(Item::Lid, is_smart_beside))
        .or_else(|| use_if(Item::Mint, is_unarmed || harm >= odds::SMART_BITE))
        .or_else(|| target(board, board.throw_range()).map(|rat| Action::ThrowAt(rat.name)))
        .or_else(|| use_if(Item::Bag, true))
        .or_else(|| {
            use_if(Item::Plug, is_about_to_smell(board) && target(board, odds::NEAR).is_none())
        })
        .or_else(|| use_if(Item::Lid, board.mode.keeps_lid_up()))
        .unwrap_or(Action::Wait)
}

/// The rat within `range` that is most worth a kitty.
fn target(board: &Board, range: u32) -> Option<Rat> {
    let kitties = board.kit.kitties as usize;
    let smart = board.rats.iter().filter(|rat| rat.smart).count();
    let can_restock = board.supplies.iter().any(|supply| supply.kind == Item::Kitty);
    let reserve = if can_restock { 0 } else { KITTIES_PER_SMART_RAT * smart };
    let in_range = board.rats_within(range).into_iter();
    let worth_it = in_range.filter(|rat| kitties > if rat.smart { 0 } else { reserve });
    worth_it.min_by_key(|rat| !rat.smart)
}

/// Whether the next move can end beside a cheese, with a ZipLock ready and the nose at risk.
pub fn is_about_to_smell(board: &Board) -> bool {
    let beside = || board.moves().into_iter().filter(|&to| board.is_beside_cheese(to));
    let is_needless = board.plugged || beside().any(|to| !board.smells(to));
    board.kit.has(Item::Bag) && !is_needless && beside().next().is_some()
}

/// Keeps a smart rat where it can be thrown at and cannot bite, with room left to run.
fn skirmish(board: &Board) -> Option<Action> {
    let has_a_way = |rat: &Rat| {
        let ways = board.rat_ways_to([board.you]);
        // In a narrow lane, supplies can stop a rat for good.
        let is_stuck = || {
            rat.at.distance(board.you) > board.throw_range()
                && board.rat_along(*rat, &ways) == rat.at
        };
        ways.reaches(rat.at) && !(board.district().is_some() && is_stuck())
    };
    let mut near = board.rats_within(odds::NEAR).into_iter();
    let hunter = near.find(|rat| rat.smart && !rat.is_king() && !board.is_night());
    let hunter = hunter.filter(|rat| board.kit.has(Item::Kitty) && has_a_way(rat))?;
    let danger = Danger::on(board);
    let best = board.moves().into_iter().min_by_key(|&to| {
        let is_too_far = hunter.at.distance(to) > odds::NEAR;
        let is_find =
            board.supplies.iter().any(|it| it.at == to && board.kit.room_for(it.kind) > 0);
        let is_by_edge = to.around(odds::STRIDE).any(|at| !board.town.contains(at));
        (board.smells(to), danger.harm(to), is_too_far, !is_find, is_by_edge, board.nearness(to))
    })?;
    Some(step_to(board, best))
}

/// Draws a rat out of the smell, to where no stun can stop a throw.
fn lure(board: &Board) -> Option<Action> {
    if !board.smells(board.you) || !board.kit.has(Item::Kitty) || board.is_night() {
        return None;
    }
    let danger = Danger::on(board);
    let guard = danger.biters(board.you).next();
    let guard = guard.filter(|rat| !rat.is_king() && skirmish(board).is_none())?;
    let open =
        board.moves().into_iter().filter(|&to| !board.smells(to) && board.would_hunt(guard, to));
    let best = open.min_by_key(|&to| (danger.harm(to), board.nearness(to)))?;
    Some(Action::Move(board.you.offset_to(best)))
}

/// Steps out of the smell to put noseplugs in. It is as quick as staying, with far fewer stuns.
fn come_up_for_air(board: &Board) -> Option<Action> {
    let is_equipped = board.kit.has(Item::Plug) && board.kit.has(Item::Bag) && !board.plugged;
    if !board.smells(board.you) || !is_equipped || !board.rats_within(odds::NEAR).is_empty() {
        return None;
    }
    let can_dash_back = |you: Square| is_about_to_smell(&Board { you, ..board.clone() });
    let mut fresh = board.moves();
    fresh.retain(|&to| !board.smells(to));
    fresh.sort_by_key(|&to| board.nearness(to));
    fresh.into_iter().find(|&to| can_dash_back(to)).map(|to| step_to(board, to))
}

fn press_on(board: &Board) -> Action {
    errand(board).or_else(|| plan(board, Goal::Cheese)).unwrap_or(Action::Wait)
}

fn plan(board: &Board, goal: Goal) -> Option<Action> {
    match board.check_go(goal) {
        Ok(_) => Some(Action::Go(goal)),
        Err(Refusal::AlreadyThere(_)) => Some(Action::Wait),
        Err(_) => None,
    }
}

/// Fetches what has run out.
fn errand(board: &Board) -> Option<Action> {
    let is_hunted = board.rats.iter().any(|rat| rat.smart);
    let needs = [(Item::Bag, true), (Item::Kitty, !board.rats.is_empty()), (Item::Lid, is_hunted)];
    let mut lacking = needs.into_iter().filter(|&(item, needed)| needed && !board.kit.has(item));
    lacking.find_map(|(item, _)| plan(board, Goal::Supply(Some(item))))
}

fn favourite(board: &Board) -> Option<Upgrade> {
    let needs = [(Crackers, board.health <= 2), (Boomerang, board.kit.kitties == 0)];
    let needed = needs.into_iter().filter_map(|(upgrade, is_needed)| is_needed.then_some(upgrade));
    needed.chain(FAVOURITES).find(|upgrade| board.quest.offered.contains(upgrade))
}

/// Keeps clear of where the King will be. From there it throws at him, or bags a cheese that he has
/// left, or else gets near to it: outside the smell, while he is there to be drawn off.
fn duel(board: &Board) -> Option<Action> {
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
    Some(step_to(board, best))
}

/// Stays out of the smell while there are ZipLocks to spare.
fn use_tongs(board: &Board) -> Option<Action> {
    if !board.has(Tongs) || board.kit.bags < 2 || !board.rats_within(odds::NEAR).is_empty() {
        return None;
    }
    let in_reach = board.moves().into_iter().filter(|&to| board.cheese_in_reach(to).is_some());
    let fresh = in_reach.filter(|&to| !board.smells(to));
    let best = fresh.min_by_key(|&to| (!board.is_beside_cheese(to), board.nearness(to)))?;
    Some(step_to(board, best))
}

/// Creeps up to the edge of the smell, so that the guards stay where a kitty can find them.
fn tiptoe(board: &Board) -> Option<Action> {
    if !board.is_night() || !board.kit.has(Item::Bag) || board.rats_within(EARSHOT).is_empty() {
        return None;
    }
    let (danger, ways) = (Danger::on(board), board.ways_to(board.nearest_cheese(&board.walk())));
    let gains = |to| ways.rank(to) < ways.rank(board.you) && !board.smells(to);
    let quiet = board.moves().into_iter().filter(|&to| to.distance(board.you) <= odds::TIPTOE);
    let best = quiet.filter(|&to| gains(to)).min_by_key(|&to| (ways.rank(to), danger.harm(to)))?;
    Some(step_to(board, best))
}

fn step_to(board: &Board, to: Square) -> Action {
    if to == board.you { Action::Wait } else { Action::Move(board.you.offset_to(to)) }
}
