//! Setting a score, telling them, and suggesting where to set the next.

use std::iter::successors;

use super::{daily, kept};
use crate::engine::{Command, Detail, Line, Outcome, Tone};
use crate::games::{self, Listing, Mode};
use crate::profile::{Document, Profile, Scores, Standing, quote};
use crate::session::dialogue::Flow;
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::table::Round;

/// Adds a won round, and says how it compares.
pub fn record(round: &Round, profile: &mut Profile) -> Line {
    if round.notes.setup.house.is_some() {
        return Line::new("house-unranked").detail(Detail::Normal);
    }
    let Some(score) = round.play.score().filter(|_| round.notes.standing == Standing::Ranked)
    else {
        return Line::new("unranked").detail(Detail::Normal);
    };
    let Round { game, mode, .. } = round;
    let mut told = Line::new("score-first").tone(Tone::Good);
    let recorded = profile.change_record(|scores: &mut Scores| {
        let old_best = scores.record(game.id, mode.id).map(|record| record.best);
        scores.add(game.id, mode.id, score);
        if let Some(best) = old_best.filter(|best| score < *best) {
            let best = game.score_phrase(best.into());
            told = Line::new("score-beaten").with("best", best).tone(Tone::Good);
        } else if let Some(line) = old_best.and(standing("score-stands", scores, game, mode)) {
            told = line;
        }
    });
    recorded.map_or_else(|fault| fault.on_writing(), |()| told)
}

/// For the game being played or, in the menu, for all. The dailies come last.
pub fn list(parts: &mut Parts) -> Flow {
    let dailies = daily::history(parts);
    let scores = match parts.profile.record::<Scores>() {
        Ok(scores) => scores,
        Err(fault) => return kept::complain(parts, &Document::Scores, &fault),
    };
    let games = parts.table.game().map_or(games::ALL, std::slice::from_ref);
    let modes = games.iter().flat_map(|game| game.modes.iter().map(move |mode| (game, mode)));
    let entries = modes.filter_map(|(game, mode)| standing("score-entry", &scores, game, mode));
    let lines = Vec::from_iter(entries.chain(dailies));
    let none = lines.is_empty().then(|| Line::new("no-scores"));
    none.into_iter().chain(lines).for_each(|line| parts.dialogue.say_before_prompts(line));
    let is_known =
        |game: &str, mode: &str| games::find(game).is_some_and(|it| it.mode(mode).is_some());
    let mut all =
        scores.games.iter().flat_map(|(game, modes)| modes.keys().map(move |mode| (game, mode)));
    if let Some((game, mode)) = all.find(|(game, mode)| !is_known(game, mode)) {
        let name = quote(&format!("{game} {mode}").replace(char::is_control, " "));
        parts.dialogue.say(Line::new("scores-unknown").with("name", name));
    }
    Flow::Next
}

fn standing(id: &'static str, scores: &Scores, game: &Listing, mode: &Mode) -> Option<Line> {
    let record = scores.record(game.id, mode.id)?;
    let line = mode.in_line(id).with("best", game.score_phrase(record.best.into()));
    Some(line.with("average", game.score_phrase(record.average())))
}

/// After a win, a later mode in which the player has no score yet.
fn next_mode(Round { game, mode, play, .. }: &Round, profile: &Profile) -> Option<&'static Mode> {
    let scores =
        profile.record::<Scores>().ok().filter(|_| play.outcome() == Some(Outcome::Won))?;
    let path = successors(Some(*mode), |mode| game.mode(mode.next?)).take(game.modes.len());
    path.skip(1).find(|mode| scores.record(game.id, mode.id).is_none())
}

/// What comes first for a player who steps on from an ending.
pub fn next_command(round: &Round, profile: &Profile) -> Option<Command> {
    match round.challenge() {
        Some(_) => Some(MetaVerb::Share.command()),
        None if round.next_level().is_some() => Some(MetaVerb::NextLevel.command()),
        None if let Some(message) = round.message() => {
            Some(if message.is_invitation { MetaVerb::PassOn } else { MetaVerb::Share }.command())
        }
        None => next_mode(round, profile).map(|mode| MetaVerb::Play.command().noun(mode.id)),
    }
}

/// Where an ending leads: back into a lost round, on to the next mode, or to today's daily.
pub fn what_next(round: &Round, parts: &Parts) -> Line {
    let line = match next_mode(round, &parts.profile) {
        Some(mode) => mode.line("try").with("mode", mode.name()),
        None if round.play.outcome() != Some(Outcome::Won) => Line::new("next-after-loss"),
        None if parts.is_daily_waiting() => Line::new("next-daily"),
        None => Line::new("next-house"),
    };
    line.detail(Detail::Normal)
}
