//! How a new round begins.

use super::keeping;
use crate::engine::Line;
use crate::games::{Listing, Mode};
use crate::profile::Standing;
use crate::session::career::Career;
use crate::session::dialogue::{Beginning, Flow, Next};
use crate::session::parts::Parts;
use crate::session::table::{Round, RoundOptions};

/// The options for a round that follows the one on the table. It stays in that one's house, even if
/// that came from a save.
pub fn next_options(Parts { table, .. }: &Parts) -> RoundOptions {
    let is_own = |round: &&Round| round.mode.takes_house && round.notes.setup.code.is_none();
    let housed = table.real_round().filter(is_own);
    let house = housed.map_or(&table.options.house, |round| &round.notes.setup.house);
    RoundOptions { house: house.clone(), ..table.options.clone() }
}

/// Nothing is changed, `options` included, unless the round does begin.
pub fn begin(
    parts: &mut Parts,
    game: &'static Listing,
    mode: Option<&'static Mode>,
    mut options: RoundOptions,
) -> Flow {
    let mode = mode.unwrap_or_else(|| parts.table.options.usual_mode(game));
    let round =
        options.next_round(game, mode, &mut parts.table.chance, &Career::of(&parts.profile));
    keeping::go(parts, Next::Begin(Box::new(Beginning { round, preface: Vec::new(), options })))
}

pub fn open(parts: &mut Parts, round: Round, preface: Vec<Line>) -> Flow {
    let options = parts.table.options.clone();
    keeping::go(parts, Next::Begin(Box::new(Beginning { round, preface, options })))
}

/// The same seed again if the player chose it, and otherwise a fresh one.
pub fn restart(parts: &mut Parts, round: &Round) -> Flow {
    if round.notes.standing == Standing::ChosenSeed || round.notes.daily.is_some() {
        return replay(parts);
    }
    let options = RoundOptions { level: round.notes.setup.level, ..next_options(parts) };
    begin(parts, round.game, Some(round.mode), options)
}

pub fn replay(parts: &mut Parts) -> Flow {
    let Some(old) = parts.table.round() else {
        return parts.dialogue.refuse(Line::new("no-round"));
    };
    let mut round = Round::new(old.game, old.mode, old.notes.setup.clone(), old.notes.standing);
    round.notes.daily = old.notes.daily;
    let mut preface = Vec::new();
    match old.first_try() {
        None => round.demote(Standing::Assisted),
        Some(own) if own.is_begun => {
            round.notes.standing = Standing::ChosenSeed;
            preface.push(Line::new("daily-tried"));
        }
        Some(_) => {}
    }
    open(parts, round, preface)
}
