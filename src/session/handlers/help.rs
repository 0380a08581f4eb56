//! Help, hints, and a closer look.

use super::{misreadings, scene, settings, tutorial};
use crate::engine::{Command, Direction, Line, Topic};
use crate::games;
use crate::profile::{Setting, quote};
use crate::session::choices;
use crate::session::dialogue::{Flow, Question};
use crate::session::meta_verbs::DAILY;
use crate::session::parts::Parts;
use crate::session::table::Round;

pub fn help(parts: &mut Parts, subject: Option<&str>) -> Flow {
    let is_choosing =
        matches!(&parts.dialogue.question, Some(Question::Tour(_) | Question::Which { .. }));
    match (subject, parts.table.round()) {
        (Some(subject), _) => return parts.dialogue.confirm(Line::new(format!("help-{subject}"))),
        _ if parts.table.lesson().is_some() => tutorial::say_lesson(parts),
        (_, Some(round)) if round.is_over() || is_choosing => choices::announce(parts),
        _ => _ = scene::tell(parts, Topic::Help),
    }
    parts.dialogue.say_before_prompts(Line::new("help"));
    Flow::Next
}

pub fn hint(parts: &mut Parts) -> Flow {
    if parts.table.lesson().is_some() {
        tutorial::say_lesson(parts);
    } else if parts.table.round().is_some_and(Round::is_over) {
        parts.dialogue.say(Line::new("round-over"));
        choices::announce(parts);
    } else {
        let nudge = parts.table.next_nudge();
        scene::tell(parts, Topic::Hint(nudge));
    }
    Flow::Next
}

/// This game's modes, or in the menu every game's.
pub fn modes(parts: &mut Parts) -> Flow {
    let games = parts.table.game().map_or(games::ALL, std::slice::from_ref);
    parts.dialogue.say_all(games.iter().map(|game| game.modes_in_words()));
    Flow::Next
}

/// What a game or a mode is, in a few words.
pub fn blurb(parts: &Parts, noun: &str) -> Option<Line> {
    let (name, blurb) = match games::find(noun) {
        Some(game) => (game.line("title"), game.line("blurb")),
        None => {
            let mode = games::with_mode(noun, parts.table.game())?.mode(noun)?;
            (mode.label(), mode.line("about"))
        }
    };
    Some(Line::new("blurb").with("name", name).with("blurb", blurb))
}

/// Whether a noun is the game's own, or a direction.
fn is_thing(parts: &Parts, noun: &str) -> bool {
    let is_own = |round: &Round| round.grammar().has_noun(noun);
    noun.parse::<Direction>().is_ok() || parts.table.round().is_some_and(is_own)
}

pub fn examine(parts: &mut Parts, command: &Command) -> Flow {
    match (command.object(), command.text().filter(|_| parts.table.round().is_some())) {
        (Some(noun), _) if is_thing(parts, noun) => scene::tell(parts, Topic::Examine(noun)),
        _ if command.object_as::<Setting>().is_some() => settings::set(parts, command),
        (Some(DAILY), _) => parts.dialogue.confirm(Line::new("dialogue-would-daily")),
        (Some(noun), _) if let Some(line) = blurb(parts, noun) => parts.dialogue.confirm(line),
        (_, Some(text)) if misreadings::is_scenery(parts, text) => {
            parts.dialogue.confirm(Line::new("scenery"))
        }
        (_, Some(text)) => parts.dialogue.confirm(Line::new("not-here").with("words", quote(text))),
        _ => scene::tell(parts, Topic::Look),
    }
}
