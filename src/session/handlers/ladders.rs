//! Going from level to level of a story, and retelling it.

use super::rounds;
use crate::engine::{Command, Line, Outcome, Tone};
use crate::games::{self, Ladder, Mode};
use crate::session::career::Career;
use crate::session::dialogue::Flow;
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::table::{Round, RoundOptions};

/// That of the game or mode that is named, or of the game on the table, or else the menu's.
fn meant(parts: &Parts, command: &Command) -> Option<(&'static Mode, Ladder)> {
    let named = command.nouns().find_map(|id| games::find(id).or(games::with_mode(id, None)));
    let suggested = || Some(Career::of(&parts.profile).ladder_to_climb()?.0.game);
    let game = named.or(parts.table.game()).map(|game| game.id).or_else(suggested);
    games::ladders().find(|(mode, _)| game.is_none_or(|game| game == mode.game))
}

/// `level N`.
pub fn open(parts: &mut Parts, command: &Command) -> Flow {
    let Some((mode, ladder)) = meant(parts, command) else { return Flow::Stop };
    let level = command.numbers().next();
    let is_bare = command.terms.is_empty() && command.verb == MetaVerb::Level.id();
    if !is_bare && level.is_none_or(|level| ladder.has(level)) {
        return begin(parts, mode, level);
    }
    let current = parts.table.round().and_then(Round::level).filter(|_| is_bare);
    let range = Line::new("ladder-no-such-level").with("title", ladder.line("title"));
    parts.dialogue.say_all(current.map(|(ladder, level)| ladder.heading(level).tone(Tone::Plain)));
    parts.dialogue.say(range.with("count", ladder.levels));
    parts.dialogue.refuse(Line::new("ladder-which-level"))
}

/// The one after the level on the table, whether or not that is won. Nothing, off a ladder.
pub fn next(parts: &mut Parts) -> Option<Flow> {
    let round = parts.table.round()?;
    let ((ladder, level), mode) = (round.level()?, round.mode);
    Some(match ladder.has(level + 1) {
        true => begin(parts, mode, Some(level + 1)),
        false => parts.dialogue.refuse(finished(ladder)),
    })
}

fn begin(parts: &mut Parts, mode: &'static Mode, level: Option<u32>) -> Flow {
    let Some(game) = games::find(mode.game) else { return Flow::Stop };
    let options = RoundOptions { level, ..rounds::next_options(parts) };
    rounds::begin(parts, game, Some(mode), options)
}

fn finished(ladder: Ladder) -> Line {
    Line::new("ladder-finished").with("title", ladder.line("title"))
}

/// A level's last line is what leads on, so it comes after any feats and ranks.
pub fn end_on_the_story(parts: &mut Parts, round: &Round) {
    let ending = round.level().map(|(ladder, level)| ladder.story("ending", level).id);
    parts.dialogue.draft.narration.lines.sort_by_key(|line| Some(&line.id) == ending.as_ref());
}

/// Where a level that is won leads.
pub fn what_next(round: &Round) -> Option<Line> {
    let (ladder, _) = round.level().filter(|_| round.play.outcome() == Some(Outcome::Won))?;
    let onward = |level| Line::new("ladder-go-on").with("level", ladder.name(level));
    Some(round.next_level().map_or(finished(ladder), onward))
}

/// The story up to the level on the table or, in the menu, up to the player's place. Nothing, in
/// any other round.
pub fn retell(parts: &mut Parts) -> Option<Flow> {
    let (ladder, level, is_won) = match parts.table.round() {
        Some(round) => {
            let (ladder, level) = round.level()?;
            (ladder, level, round.play.outcome() == Some(Outcome::Won))
        }
        None => Career::of(&parts.profile).ladder_to_climb().map(|it| (it.1, it.2, false))?,
    };
    let recaps = (1..level + u32::from(is_won)).map(|done| ladder.story("recap", done));
    let recaps = recaps.filter(|line| parts.locale.language.has(&line.id));
    let heading = ladder.heading(level).tone(Tone::Plain);
    parts.dialogue.say_all([ladder.line("premise")].into_iter().chain(recaps).chain([heading]));
    Some(Flow::Next)
}
