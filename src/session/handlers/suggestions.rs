//! What to try next, from the menu or once a round is won.

use crate::engine::{Arg, Detail, Line};
use crate::games;
use crate::profile::Profile;
use crate::session::table::Round;

/// The modes that are suggested, in the order in which they are best met. Each has a message
/// `next-MODE`.
const PATHS: [(&str, &[&str]); 3] = [
    ("shoe", &["ask"]),
    ("escape", &["hunted", "dark"]),
    ("cheese", &["normal", "campaign", "hard"]),
];
/// Those that the menu names.
const SHOWPIECES: [(&str, &str); 3] = [("shoe", "ask"), ("escape", "dark"), ("cheese", "campaign")];

/// A later mode in which the player has no score yet, or else the daily, if they have never tried it.
pub fn after(round: &Round, profile: &Profile) -> Option<Line> {
    let (scores, (_, path)) =
        (profile.scores().ok()?, PATHS.iter().find(|(game, _)| *game == round.game.id)?);
    let passed = path.iter().position(|mode| Some(*mode) == round.mode()).map_or(0, |at| at + 1);
    let mode = path[passed..].iter().find(|mode| scores.record(round.game.id, mode).is_none());
    let line =
        mode.map(|mode| Line::new(format!("next-{mode}")).with("mode", round.game.mode_name(mode)));
    let daily = || profile.dailies().ok()?.days.is_empty().then(|| Line::new("next-daily"));
    Some(line.or_else(daily)?.detail(Detail::Normal))
}

pub fn in_menu() -> Line {
    let modes = SHOWPIECES.iter().filter_map(|(game, mode)| {
        let choice = games::find(game)?.mode_label(mode);
        Some(Line::new("quoted").with("words", choice))
    });
    Line::new("next-in-menu").with("modes", Arg::or(modes)).detail(Detail::Normal)
}
