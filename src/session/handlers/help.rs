//! Help, hints, and a closer look.

use super::{misreadings, scene, tutorial};
use crate::engine::{Command, Direction, Line, Topic};
use crate::games;
use crate::profile::quote;
use crate::session::choices;
use crate::session::dialogue::{Dialogue, Flow, Question};
use crate::session::meta_verbs::DAILY;
use crate::session::parts::Parts;
use crate::session::table::{Round, Table};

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
        return Flow::Next;
    }
    if parts.table.round().is_some_and(Round::is_over) {
        parts.dialogue.say(Line::new("round-over"));
        choices::announce(parts);
        return Flow::Next;
    }
    let nudge = parts.table.next_nudge();
    scene::tell(parts, Topic::Hint(nudge))
}

/// This game's modes, or in the menu every game's.
pub fn modes(parts: &mut Parts) -> Flow {
    for game in
        games::ALL.iter().filter(|game| parts.table.game().is_none_or(|it| it.id == game.id))
    {
        parts.dialogue.say(game.modes_in_words());
    }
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
pub fn is_thing(parts: &Parts, noun: Option<&str>) -> bool {
    noun.is_some_and(|noun| {
        noun.parse::<Direction>().is_ok()
            || parts.table.round().is_some_and(|it| it.grammar().has_noun(noun))
    })
}

pub fn examine(parts: &mut Parts, command: &Command) -> Flow {
    match (command.object(), command.text().filter(|_| parts.table.round().is_some())) {
        (Some(noun), _) if is_thing(parts, Some(noun)) => scene::tell(parts, Topic::Examine(noun)),
        (Some(DAILY), _) => parts.dialogue.confirm(Line::new("dialogue-would-daily")),
        (Some(noun), _) if let Some(line) = blurb(parts, noun) => parts.dialogue.confirm(line),
        (_, Some(words)) if misreadings::is_scenery(parts, words) => {
            parts.dialogue.confirm(Line::new("scenery"))
        }
        (_, Some(words)) => {
            parts.dialogue.confirm(Line::new("not-here").with("words", quote(words)))
        }
        _ => scene::tell(parts, Topic::Look),
    }
}
