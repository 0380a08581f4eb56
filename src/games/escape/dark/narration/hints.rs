//! Hints in three grades. They reason from what she has heard, and from nothing else.

use super::super::choices;
use super::super::rules::{Dark, Way, advice};
use super::names::{way_name, worded};
use crate::engine::{Arg, Line, Narration, Nudge};

pub fn hint(game: &Dark, nudge: Nudge, out: &mut Narration) {
    let (house, sarah) = (&game.house, &game.sarah);
    match nudge {
        Nudge::Gentle => {
            let rooms = Arg::or(house.names(sarah.suspects.iter().copied()));
            let line = Line::new("dark-hint-where").with("rooms", rooms);
            out.say(line.with("staying", sarah.heard.noise.is_step()));
        }
        Nudge::Firm if sarah.is_pinned() => out.say(Line::new("escape-pinned")),
        Nudge::Firm => {
            let mut ways = Way::all(house, sarah.room);
            ways.retain(|(_, next)| !advice::is_risky(house, sarah, *next));
            let names = Arg::or(ways.iter().map(|(way, _)| way_name(house, *way)));
            out.say(Line::new("dark-hint-ways").with("count", ways.len()).with("ways", names));
            if advice::is_risky(house, sarah, sarah.room) {
                out.lines.extend(habit(game));
            }
        }
        Nudge::Answer => {
            let advice = advice::hinted(house, sarah);
            let advised = choices::all(game).into_iter().find(|(action, _)| *action == advice);
            let Some((_, choice)) = advised else { return out.say(Line::new("escape-over")) };
            out.ask(Line::new("escape-hint-answer").with("command", choice.label), choice.command);
        }
    }
}

/// What she has overheard him at.
pub fn habit(game: &Dark) -> Option<Line> {
    Some(worded("habit", game.sarah.habit?))
}
