//! Help for this moment, and hints in three grades.

use super::super::choices::{making, taking};
use super::super::rules::{Escape, Mode, Move, search};
use super::names::about;
use super::scene::{self, way_out};
use crate::engine::{Line, Narration, Nudge};

pub fn help(game: &Escape, out: &mut Narration) {
    let position = &game.position;
    if position.is_pinned() {
        return out.say(Line::new("escape-pinned"));
    }
    if position.mode() == Mode::Hunted && position.is_risky(position.room) {
        return out.say(Line::new("escape-help-danger"));
    }
    out.say(match position.item_in(position.room) {
        Some(item) => Line::new("escape-help-take").with("item", item.name()),
        None if position.has_everything() => way_out(game),
        None => Line::new("escape-help-walk"),
    });
    if position.mode() == Mode::Hunted {
        out.say(Line::new("escape-help-hunted"));
    }
    out.say(scene::options(position));
}

pub fn hint(game: &Escape, nudge: Nudge, out: &mut Narration) {
    let position = &game.position;
    let Some(plan) = search::best_plan(position) else {
        return out.say(Line::new("escape-over"));
    };
    let in_reach = position.item_in(position.room).filter(|_| !position.is_pinned());
    let wanted = in_reach.or(plan.first_item);
    let place = wanted.and_then(|item| Some((item, *position.lying.get(&item)?)));
    let hint = match (nudge, plan.first_move, place) {
        (Nudge::Answer, chosen, _) => {
            let chosen = if chosen == Move::Hide && position.hidden { Move::Wait } else { chosen };
            let choice = if in_reach.is_some() { taking(in_reach) } else { making(chosen) };
            let line = Line::new("escape-hint-answer").with("command", choice.label);
            return out.ask(line, choice.command);
        }
        (_, Move::Hide, _) if in_reach.is_none() => Line::new("escape-hint-hide"),
        (_, Move::Noise, _) if in_reach.is_none() => Line::new("escape-hint-noise"),
        (Nudge::Gentle, ..) if in_reach.is_some() => Line::new("escape-hint-here"),
        (_, _, None) => Line::new("escape-hint-leave"),
        (_, _, Some((item, room))) => about("escape-hint-item", room).with("item", item.name()),
    };
    out.say(hint.with("firm", nudge == Nudge::Firm));
}
