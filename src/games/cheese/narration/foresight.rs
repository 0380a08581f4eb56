//! What an action would cost and risk, for a player who asks first.

use super::super::rules::{Action, Board, Danger, Item, Name, Phase, Refusal, Square, odds};
use super::names::{self, about};
use super::prospects::verdict;
use super::refusals::refuse;
use super::story;
use crate::engine::{Line, Narration, Price, Tone};

/// What can be told of a possible action beforehand.
struct Outlook {
    effect: Option<Line>,
    /// Where the player's next move would end, if the action makes it.
    square: Option<Square>,
    /// Whether the rats beside the player get to bite before anything else.
    passes_action: bool,
}

pub fn foresee(board: &Board, action: Action, out: &mut Narration) -> bool {
    let outlook = outlook(board, action).map_err(|refusal| refuse(board, refusal, out));
    let Ok(Outlook { effect, square, passes_action }) = outlook else { return false };
    let biters = board.biters();
    if passes_action && !biters.is_empty() {
        let line = about("cheese-foresee-bites", biters.iter().map(|rat| rat.name));
        out.say(line.tone(Tone::Danger));
    }
    let danger = Danger::on(board);
    // Beside an item's effect, staying put is news only if it is unsafe.
    let is_news = |&at: &Square| at != board.you || effect.is_none() || !danger.is_safe(at);
    let prospect = square.filter(is_news).map(|at| verdict(board, &danger, at));
    out.lines.extend(effect.into_iter().chain(prospect));
    true
}

/// Every action lets the rats act, so none is free.
pub fn price(board: &Board, action: Action) -> Price {
    let is_risky = outlook(board, action).is_ok_and(|outlook| {
        !board.biters().is_empty()
            || outlook.square.is_some_and(|at| !Danger::on(board).is_safe(at))
    });
    if is_risky { Price::Risks } else { Price::Spends }
}

fn outlook(board: &Board, action: Action) -> Result<Outlook, Refusal> {
    board.check_turn(action)?;
    let is_acting = board.phase == Phase::Act;
    let moving = |effect, to| Outlook { effect, square: Some(to), passes_action: is_acting };
    let using = |item, target| {
        let effect = Some(effect(board, item, target)?);
        Ok(Outlook { effect, square: (!is_acting).then_some(board.you), passes_action: false })
    };
    Ok(match action {
        Action::Move(by) => {
            board.check_move(board.you.shifted(by))?;
            moving(None, board.you.shifted(by))
        }
        Action::Flee => moving(None, Danger::on(board).refuge()?),
        Action::Go(goal) => moving(Some(Line::new("cheese-foresee-walk")), board.check_go(goal)?),
        Action::Use(item) => using(item, None)?,
        Action::ThrowAt(name) => using(Item::Kitty, Some(name))?,
        Action::Choose(upgrade) => {
            board.check_choose(upgrade)?;
            Outlook { effect: Some(story::effect(upgrade)), square: None, passes_action: false }
        }
        Action::Wait if is_acting => {
            Outlook { square: None, ..moving(Some(Line::new("cheese-foresee-pass")), board.you) }
        }
        Action::Linger(_) => moving(Some(Line::new("cheese-foresee-linger")), board.you),
        Action::Wait => moving(None, board.you),
    })
}

fn effect(board: &Board, item: Item, target: Option<Name>) -> Result<Line, Refusal> {
    let rat = board.check_use(item, target)?;
    let line = Line::new(format!("cheese-foresee-{}", item.as_ref()));
    let line = line.with("left", board.kit.count(item).saturating_sub(1));
    Ok(match (item, rat) {
        (Item::Kitty, Some(rat)) => {
            line.with("name", names::name(rat.name)).with("chance", board.kitty_chance(rat))
        }
        (Item::Bag, _) => line.with("chance", board.seal_chance()),
        (Item::Baguette, _) => line.with("chance", odds::BAGUETTE),
        (Item::Plug, _) => line.with("chance", odds::STUN_PLUGGED),
        (Item::Lid, _) => line.with("chance", odds::SMART_BITE_PAST_LID),
        (Item::Kitty | Item::Mint, _) => line,
    })
}
