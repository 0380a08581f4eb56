//! What could happen next: an action's risks, threats, safe moves and odds, going by appearances.

use super::super::rules::{Action, Board, Danger, Item, Name, Phase, Square, Thing, odds};
use super::names::{self, about};
use super::refusals::{reason, refuse};
use super::{omens, story};
use crate::engine::{Line, Narration, Offset, Price, Tone};

const SAFE_MOVES_TOLD: usize = 3;

/// For a player who asks first. False if the action is impossible.
pub fn foresee(board: &Board, action: Action, out: &mut Narration) -> bool {
    let checked = board.check(action).map_err(|refusal| refuse(board, refusal, out));
    let Ok(destination) = checked else { return false };
    // Passing the action step lets the rats beside the player bite before anything else.
    let is_action = matches!(action, Action::Use(_) | Action::ThrowAt(_) | Action::Choose(_));
    if !is_action {
        warn_of_bites(board, "cheese-foresee-bites", out);
    }
    let (effect, danger) = (effect(board, action), Danger::on(board));
    // Beside an item's effect, staying put is news only if it is unsafe.
    let is_news = |&at: &Square| at != board.you || effect.is_none() || !danger.is_safe(at);
    let prospect = destination.filter(is_news).map(|at| verdict(board, &danger, at));
    out.lines.extend(effect.into_iter().chain(prospect));
    true
}

/// Every action lets the rats act, so none is free.
pub fn price(board: &Board, action: Action) -> Price {
    let is_unsafe = |at| !Danger::on(board).is_safe(at);
    match board.check(action) {
        Ok(to) if !board.biters().is_empty() || to.is_some_and(is_unsafe) => Price::Risks,
        _ => Price::Spends,
    }
}

fn effect(board: &Board, action: Action) -> Option<Line> {
    match action {
        Action::Go(_) => Some(Line::new("cheese-foresee-walk")),
        Action::Linger(_) => Some(Line::new("cheese-foresee-linger")),
        Action::Wait if board.phase == Phase::Act => Some(Line::new("cheese-foresee-pass")),
        Action::Use(item) => Some(item_effect(board, item, None)),
        Action::ThrowAt(name) => Some(item_effect(board, Item::Kitty, Some(name))),
        Action::Choose(upgrade) => Some(story::effect(upgrade)),
        Action::Move(_) | Action::Flee | Action::Wait => None,
    }
}

fn item_effect(board: &Board, item: Item, target: Option<Name>) -> Line {
    let line = Line::new(format!("cheese-foresee-{}", item.as_ref()));
    let line = line.with("left", board.kit.count(item).saturating_sub(1));
    match (item, board.check_use(item, target)) {
        (Item::Kitty, Ok(Some(rat))) => {
            line.with("name", names::name(rat.name)).with("chance", board.kitty_chance(rat))
        }
        (Item::Bag, _) => line.with("chance", board.seal_chance()),
        (Item::Baguette, _) => line.with("chance", odds::BAGUETTE),
        (Item::Plug, _) => line.with("chance", odds::STUN_PLUGGED),
        (Item::Lid, _) => line.with("chance", odds::SMART_BITE_PAST_LID),
        (Item::Kitty | Item::Mint, _) => line,
    }
}

fn warn_of_bites(board: &Board, id: &'static str, out: &mut Narration) {
    let biters = board.biters();
    if board.phase == Phase::Act && !biters.is_empty() {
        out.say(about(id, biters.iter().map(|rat| rat.name)).tone(Tone::Danger));
    }
}

/// What a move would lead to, or else why it cannot be made.
pub fn preview(board: &Board, by: Offset) -> Result<Line, Line> {
    let to = board.check_move(board.you.shifted(by)).map_err(|refusal| reason(board, refusal))?;
    Ok(verdict(board, &Danger::on(board), to))
}

fn verdict(board: &Board, danger: &Danger, to: Square) -> Line {
    let mut place = names::place(board.you.offset_to(to));
    if let Some(Thing::Supply(supply)) = board.thing_at(to) {
        place = Line::new("cheese-onto").with("place", place).with("supply", names::supply(supply));
    }
    let id = match (board.is_beside_cheese(to), board.smells(to)) {
        (true, _) => "cheese-preview-beside",
        (false, true) => "cheese-preview-smell",
        (false, false) => "cheese-preview",
    };
    about(id, danger.biters(to).map(|rat| rat.name)).with("place", place)
}

pub fn threats(board: &Board, out: &mut Narration) {
    warn_of_bites(board, "cheese-about-to-bite", out);
    let danger = Danger::on(board);
    out.say(about("cheese-threats", danger.biters(board.you).map(|rat| rat.name)));
    if board.smells(board.you) {
        out.say(Line::new("cheese-threat-smell"));
    }
    omens::tell(board, out);
}

/// Tells the safe moves that end nearest to cheese or, with none, the least bad one.
pub fn safe_moves(board: &Board, out: &mut Narration) {
    let danger = Danger::on(board);
    let mut moves = board.moves();
    let ways = board.ways_to(board.cheese.iter().copied());
    moves.sort_by_key(|&to| {
        (!danger.is_safe(to), danger.harm(to), ways.rank(to), board.nearness(to))
    });
    let safe = moves.iter().filter(|&&to| danger.is_safe(to)).count();
    if safe == moves.len() {
        return out.say(Line::new("cheese-all-safe"));
    }
    let line = Line::new("cheese-safe-moves").with("count", safe);
    out.say(line.with("staying", danger.is_safe(board.you)));
    for &to in moves.iter().take(safe.clamp(1, SAFE_MOVES_TOLD)) {
        out.say(verdict(board, &danger, to));
    }
}

pub fn odds(board: &Board, out: &mut Narration) {
    for rat in board.rats_within(odds::NEAR) {
        let line = Line::new("cheese-odds-rat").with("rat", names::rat(rat));
        let line = line.with("bite", rat.bite_chance(board.shielded));
        out.say(line.with("kitty", board.kitty_chance(rat)));
    }
    if board.can_use(Item::Baguette) {
        out.say(Line::new("cheese-odds-baguette").with("chance", odds::BAGUETTE));
    }
    let line = Line::new("cheese-odds-cheese").with("stun", board.stun_chance());
    out.say(line.with("plugged", board.plugged).with("seal", board.seal_chance()));
}
