//! What could happen next: threats, safe moves and odds, all going by appearances.

use super::super::rules::{Board, Danger, Item, Phase, Square, Thing, odds};
use super::names::{self, about};
use super::omens;
use super::refusals::reason;
use crate::engine::{Line, Narration, Offset, Tone};

const SAFE_MOVES_TOLD: usize = 3;

/// What a move would lead to, or else why it cannot be made.
pub fn preview(board: &Board, by: Offset) -> Result<Line, Line> {
    let to = board.you.shifted(by);
    board.check_move(to).map_err(|refusal| reason(board, refusal))?;
    Ok(verdict(board, &Danger::on(board), to))
}

pub fn verdict(board: &Board, danger: &Danger, to: Square) -> Line {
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
    let names: Vec<_> = board.biters().iter().map(|rat| rat.name).collect();
    if board.phase == Phase::Act && !names.is_empty() {
        out.say(about("cheese-about-to-bite", names).tone(Tone::Danger));
    }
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
