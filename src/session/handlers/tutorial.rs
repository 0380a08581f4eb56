//! A practice round that teaches one command at a time, while the real round waits.

use super::{rounds, scene};
use crate::engine::{Command, Line, Setup, Tone};
use crate::games::{self, Listing};
use crate::profile::{Profile, Standing, Word};
use crate::session::dialogue::{Dialogue, Flow, OnYes, Question};
use crate::session::meta_verbs::MetaVerb;
use crate::session::table::{Round, Table};

pub fn toggle(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    command: &Command,
) -> Flow {
    match table.lesson() {
        Some(_) => stop(table, profile, dialogue),
        None if command.object_as() == Some(Word::Off) => dialogue.refuse(Line::new("no-tutorial")),
        None => start(table, dialogue, command),
    }
}

pub fn stop(table: &mut Table, profile: &mut Profile, dialogue: &mut Dialogue) -> Flow {
    leave(table, profile, dialogue, "tutorial-left");
    Flow::Next
}

/// Deals with a command, given in the tutorial, that would otherwise replace the real round.
pub fn shield(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    verb: MetaVerb,
    command: &Command,
) -> Option<Flow> {
    table.lesson()?;
    if matches!(verb, MetaVerb::Restart | MetaVerb::Replay) {
        return Some(start(table, dialogue, command));
    }
    let real = table.waiting()?;
    match verb {
        MetaVerb::Play if command.nouns().all(|noun| noun == real.game.id) => {
            Some(stop(table, profile, dialogue))
        }
        MetaVerb::Play | MetaVerb::Load => {
            let question = Line::new("replace-real-round").with("round", real.title());
            Some(dialogue.ask(question, Question::YesOrNo(OnYes::Replace(command.clone()))))
        }
        _ => None,
    }
}

fn start(table: &mut Table, dialogue: &mut Dialogue, command: &Command) -> Flow {
    let teaches = |game: &Listing, noun: &str| game.mode_tutorials.iter().any(|it| it.mode == noun);
    let mode = command.nouns().find(|noun| games::ALL.iter().any(|game| game.modes.contains(noun)));
    let of_mode = games::ALL.iter().find(|game| mode.is_some_and(|mode| teaches(game, mode)));
    let named = command.nouns().find_map(games::find);
    let Some(game) = of_mode.or(named).or(table.game()).or(games::ALL.first()) else {
        return Flow::Stop;
    };
    let tutorial = game.tutorial_for(mode.or(table.mode()).or(table.first_mode()));
    let setup = Setup::new(tutorial.seed, tutorial.mode);
    table.start_tutorial(Round::new(game, setup, Standing::ChosenSeed, false));
    dialogue.change_subject();
    dialogue.say(Line::new("tutorial-start").with("game", game.line("title")));
    scene::set(table, dialogue);
    say_lesson(table, dialogue);
    Flow::Next
}

pub fn say_lesson(table: &Table, dialogue: &mut Dialogue) {
    if let Some((game, lesson)) = table.game().zip(table.lesson()) {
        dialogue.drop_prompts();
        dialogue.say(game.lesson(table.mode(), lesson).tone(Tone::Prompt));
    }
}

fn is_awaited(table: &Table, command: &Command) -> bool {
    let Some((round, lesson)) = table.round().zip(table.lesson()) else { return false };
    let given = round.play.canonical(command.clone());
    let Some(awaited) = round.tutorial().lessons.get(lesson).map(|text| Command::from(*text))
    else {
        return false;
    };
    // A question that names no object takes any.
    let is_open = awaited.terms.is_empty() && !round.play.is_action(command);
    awaited == given
        || round.play.is_same_act(&awaited, &given)
        || is_open && awaited.verb == given.verb
}

/// Keeps the practice round on the path that its lessons describe.
pub fn holds_back(table: &Table, dialogue: &mut Dialogue, action: &Command) -> bool {
    let is_held = table.lesson().is_some() && !is_awaited(table, action);
    if is_held {
        dialogue.refuse(Line::new("tutorial-not-yet"));
        say_lesson(table, dialogue);
    }
    is_held
}

pub fn advance(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    command: &Command,
) {
    // An action that was not held back was the awaited one, though the board has changed since.
    let is_action = table.round().is_some_and(|round| round.play.is_action(command));
    match table.lesson().is_some() && (is_action || is_awaited(table, command)) {
        true if table.next_lesson() => say_lesson(table, dialogue),
        true => leave(table, profile, dialogue, "tutorial-done"),
        false => {}
    }
}

fn leave(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    farewell: &'static str,
) {
    let game = table.game();
    dialogue.drop_prompts();
    dialogue.say(Line::new(farewell));
    scene::end_tutorial(table, dialogue);
    match table.unfinished() {
        Some(_) => scene::set(table, dialogue),
        None => rounds::resume_or_begin(table, profile, dialogue, game),
    }
}
