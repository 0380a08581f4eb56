//! What to try next, from the menu or once a round is won.

use std::iter::successors;

use crate::engine::{Arg, Detail, Line};
use crate::games;
use crate::profile::{Profile, Scores};
use crate::session::table::Round;

/// A later mode in which the player has no score yet, or else the daily, if they have never tried it.
pub fn after(Round { game, mode, .. }: &Round, profile: &Profile) -> Option<Line> {
    let scores = profile.record::<Scores>().ok()?;
    let path = successors(Some(*mode), |mode| game.mode(mode.next?)).take(game.modes.len());
    let next = path.skip(1).find(|mode| scores.record(game.id, mode.id).is_none());
    let line = next.map(|mode| mode.line("try").with("mode", mode.name()));
    let daily = || profile.dailies().ok()?.days.is_empty().then(|| Line::new("next-daily"));
    Some(line.or_else(daily)?.detail(Detail::Normal))
}

pub fn in_menu() -> Line {
    let modes = games::modes(None).filter(|mode| mode.is_showpiece);
    let modes = modes.map(|mode| Line::new("quoted").with("words", mode.label()));
    Line::new("next-in-menu").with("modes", Arg::or(modes)).detail(Detail::Normal)
}
