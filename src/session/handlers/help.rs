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
    let Parts { table, dialogue, .. } = parts;
    let is_choosing =
        matches!(dialogue.question(), Some(Question::Tour(_) | Question::Which { .. }));
    match (subject, table.round()) {
        (Some(subject), _) => return dialogue.confirm(Line::new(format!("help-{subject}"))),
        _ if table.lesson().is_some() => tutorial::say_lesson(table, dialogue),
        (_, Some(round)) if round.is_over() || is_choosing => choices::announce(table, dialogue),
        _ => _ = scene::tell(parts, Topic::Help),
    }
    parts.dialogue.say_before_prompts(Line::new("help"));
    Flow::Next
}

pub fn hint(parts: &mut Parts) -> Flow {
    let Parts { table, dialogue, .. } = parts;
    if table.lesson().is_some() {
        tutorial::say_lesson(table, dialogue);
        return Flow::Next;
    }
    if table.round().is_some_and(Round::is_over) {
        dialogue.say(Line::new("round-over"));
        choices::announce(table, dialogue);
        return Flow::Next;
    }
    let nudge = table.next_nudge();
    scene::tell(parts, Topic::Hint(nudge))
}

/// This game's modes, or in the menu every game's.
pub fn modes(table: &Table, dialogue: &mut Dialogue) -> Flow {
    for game in games::ALL.iter().filter(|game| table.game().is_none_or(|it| it.id == game.id)) {
        dialogue.say(game.modes_in_words());
    }
    Flow::Next
}

/// What a game or a mode is, in a few words.
pub fn blurb(table: &Table, noun: &str) -> Option<Line> {
    let (name, blurb) = match games::find(noun) {
        Some(game) => (game.line("title"), game.line("blurb")),
        None => {
            let mode = games::with_mode(noun, table.game())?.mode(noun)?;
            (mode.label(), mode.line("about"))
        }
    };
    Some(Line::new("blurb").with("name", name).with("blurb", blurb))
}

/// Whether a noun is the game's own, or a direction.
pub fn is_thing(table: &Table, noun: Option<&str>) -> bool {
    noun.is_some_and(|noun| {
        noun.parse::<Direction>().is_ok()
            || table.round().is_some_and(|it| it.grammar().has_noun(noun))
    })
}

pub fn examine(parts: &mut Parts, command: &Command) -> Flow {
    let Parts { table, locale, dialogue, .. } = parts;
    match (command.object(), command.text().filter(|_| table.round().is_some())) {
        (Some(noun), _) if is_thing(table, Some(noun)) => scene::tell(parts, Topic::Examine(noun)),
        (Some(DAILY), _) => dialogue.confirm(Line::new("dialogue-would-daily")),
        (Some(noun), _) if let Some(line) = blurb(table, noun) => dialogue.confirm(line),
        (_, Some(words)) if misreadings::is_scenery(table, locale, dialogue, words) => {
            dialogue.confirm(Line::new("scenery"))
        }
        (_, Some(words)) => dialogue.confirm(Line::new("not-here").with("words", quote(words))),
        _ => scene::tell(parts, Topic::Look),
    }
}
