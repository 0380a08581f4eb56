//! What to do next, judged from the board alone.

use super::{Action, Board, Danger, Goal, Item, Phase, Rat, Refusal, odds};

/// A smart rat takes two kitties on average, so that many are kept back for each.
const KITTIES_PER_SMART_RAT: usize = 2;

/// What the hints suggest: careful play, with one trick that a player has to discover.
pub fn cunning(board: &Board) -> Action {
    lure(board).unwrap_or_else(|| careful(board))
}

/// Plain good sense. The modes are tuned against it.
pub fn careful(board: &Board) -> Action {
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
        .or_else(|| target(board, odds::THROW_RANGE).map(|rat| Action::ThrowAt(rat.name)))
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

/// Whether the next move can end beside a cheese, with a ZipLock ready.
pub fn is_about_to_smell(board: &Board) -> bool {
    board.kit.has(Item::Bag) && board.moves().into_iter().any(|to| board.is_beside_cheese(to))
}

/// Keeps a smart rat where it can be thrown at and cannot bite, with room left to run.
fn skirmish(board: &Board) -> Option<Action> {
    let has_a_way = |rat: &Rat| board.rat_ways_to([board.you]).reaches(rat.at);
    let mut near = board.rats_within(odds::NEAR).into_iter();
    let hunter = near.find(|rat| rat.smart);
    let hunter = hunter.filter(|rat| board.kit.has(Item::Kitty) && has_a_way(rat))?;
    let danger = Danger::on(board);
    let best = board.moves().into_iter().min_by_key(|&to| {
        let is_too_far = hunter.at.distance(to) > odds::NEAR;
        let is_find =
            board.supplies.iter().any(|it| it.at == to && board.kit.room_for(it.kind) > 0);
        let is_by_edge = to.around(odds::STRIDE).any(|at| !board.town.contains(at));
        (board.smells(to), danger.harm(to), is_too_far, !is_find, is_by_edge, board.nearness(to))
    })?;
    Some(if best == board.you { Action::Wait } else { Action::Move(board.you.offset_to(best)) })
}

/// Draws a rat out of the smell, to where no stun can stop a throw.
fn lure(board: &Board) -> Option<Action> {
    if board.phase != Phase::Move || !board.smells(board.you) || !board.kit.has(Item::Kitty) {
        return None;
    }
    let danger = Danger::on(board);
    let guard = danger.biters(board.you).next().filter(|_| skirmish(board).is_none())?;
    let open = board.moves().into_iter().filter(|&to| !board.smells(to) && guard.hunts(to));
    let best = open.min_by_key(|&to| (danger.harm(to), board.nearness(to)))?;
    Some(Action::Move(board.you.offset_to(best)))
}

fn press_on(board: &Board) -> Action {
    let is_hunted = board.rats.iter().any(|rat| rat.smart);
    let needs = [(Item::Bag, true), (Item::Kitty, !board.rats.is_empty()), (Item::Lid, is_hunted)];
    let lacking = needs.into_iter().filter(|&(item, needed)| needed && !board.kit.has(item));
    let goals = lacking.map(|(item, _)| Goal::Supply(Some(item))).chain([Goal::Cheese]);
    let mut plans = goals.filter_map(|goal| match board.check_go(goal) {
        Ok(_) => Some(Action::Go(goal)),
        Err(Refusal::AlreadyThere(_)) => Some(Action::Wait),
        Err(_) => None,
    });
    plans.next().unwrap_or(Action::Wait)
}
