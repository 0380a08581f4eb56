//! A practice round that teaches one command at a time, while the real round waits.

use super::{resuming, scene};
use crate::engine::{Command, Line, Setup, Tone};
use crate::games;
use crate::profile::{Standing, Word};
use crate::session::dialogue::{Flow, Wanted};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::table::Round;

pub fn toggle(parts: &mut Parts, command: &Command) -> Flow {
    match parts.table.lesson() {
        Some(_) => stop(parts),
        None if command.object_as() == Some(Word::Off) => {
            parts.dialogue.refuse(Line::new("no-tutorial"))
        }
        None => start(parts, command),
    }
}

pub fn stop(parts: &mut Parts) -> Flow {
    leave(parts, "tutorial-left");
    Flow::Next
}

/// In the tutorial, starting again is about the tutorial, and playing is about the real round.
pub fn take_over(parts: &mut Parts, verb: MetaVerb, command: &Command) -> Option<Flow> {
    parts.table.lesson()?;
    let is_real_game = |real: &Round| command.nouns().all(|noun| noun == real.game.id);
    match verb {
        MetaVerb::Restart | MetaVerb::Replay => Some(start(parts, command)),
        MetaVerb::Play if parts.table.progress().is_some_and(is_real_game) => Some(stop(parts)),
        _ => None,
    }
}

fn start(parts: &mut Parts, command: &Command) -> Flow {
    let Parts { table, dialogue, .. } = parts;
    let current = command.nouns().find_map(games::find).or(table.game());
    let named = command.nouns().find_map(|id| Some((games::with_mode(id, current)?, id)));
    let game = named.map(|(game, _)| game).or(current).unwrap_or(&games::ALL[0]);
    let played = table.mode().map(|mode| mode.id).or(table.options.mode.as_deref());
    let mode = game.mode_that(named.map(|(_, id)| id).or(played), |mode| mode.tutorial.is_some());
    let Some((mode, tutorial)) = mode.and_then(|mode| Some((mode, mode.tutorial?))) else {
        return Flow::Stop;
    };
    let setup = Setup::new(tutorial.seed, mode.id);
    table.start_tutorial(Round::new(game, mode, setup, Standing::ChosenSeed));
    dialogue.change_subject();
    dialogue.say(Line::new("tutorial-start").with("game", game.line("title")));
    scene::set(parts);
    say_lesson(parts);
    Flow::Next
}

pub fn say_lesson(parts: &mut Parts) {
    if let Some((mode, lesson)) = parts.table.mode().zip(parts.table.lesson()) {
        if parts.dialogue.drop_prompts() {
            scene::take_questions(parts);
        }
        parts.dialogue.say(mode.lesson(lesson).tone(Tone::Prompt));
    }
}

fn is_awaited(Parts { table, .. }: &Parts, command: &Command) -> bool {
    let Some((round, awaited)) = table.round().zip(table.awaited()) else {
        return false;
    };
    let given = round.play.canonical(command.clone());
    // A question that names no object takes any.
    let is_open = awaited.terms.is_empty() && !round.play.is_action(command);
    awaited == given
        || round.play.is_same_act(&awaited, &given)
        || is_open && awaited.verb == given.verb
}

/// Keeps the practice round on the path that its lessons describe.
pub fn holds_back(parts: &mut Parts, action: &Command) -> bool {
    let is_held = parts.table.lesson().is_some() && !is_awaited(parts, action);
    if is_held {
        parts.dialogue.refuse(Line::new("tutorial-not-yet"));
        say_lesson(parts);
    }
    is_held
}

pub fn advance(parts: &mut Parts, command: &Command) {
    // An action that was not held back was the awaited one, though the board has changed since.
    let is_action = parts.table.round().is_some_and(|round| round.play.is_action(command));
    match parts.table.lesson().is_some() && (is_action || is_awaited(parts, command)) {
        true if parts.table.next_lesson() => say_lesson(parts),
        true => leave(parts, "tutorial-done"),
        false => {}
    }
}

fn leave(parts: &mut Parts, farewell: &'static str) {
    let Parts { table, dialogue, .. } = parts;
    let game = table.game();
    dialogue.drop_prompts();
    dialogue.say(Line::new(farewell));
    dialogue.change_subject();
    table.return_to_play();
    let mode = table.mode().filter(|mode| game.is_some_and(|game| game.id == mode.game));
    match table.unfinished() {
        Some(_) => scene::set(parts),
        None => resuming::offer_or_begin(parts, Wanted { game, mode }),
    };
}
