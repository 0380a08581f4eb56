//! A practice round that teaches one command at a time, while the real round waits.

use super::{rounds, scene};
use crate::engine::{Command, Line, Setup, Tone};
use crate::games::{self, Listing};
use crate::profile::{Profile, Standing};
use crate::session::dialogue::{Dialogue, Flow};
use crate::session::table::{Round, Table};

pub fn toggle(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    game: Option<&'static Listing>,
) -> Flow {
    if table.lesson().is_some() {
        leave(table, profile, dialogue, "tutorial-left");
        return Flow::Next;
    }
    let Some(game) = game.or(table.game()).or(games::ALL.first()) else { return Flow::Stop };
    let setup = Setup::new(game.tutorial.seed, game.tutorial.mode);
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
        dialogue.say(game.line(&format!("lesson-{}", lesson + 1)).tone(Tone::Prompt));
    }
}

fn is_awaited(table: &Table, command: &Command) -> bool {
    let Some((round, lesson)) = table.round().zip(table.lesson()) else { return false };
    let given = round.play.canonical(command.clone());
    // A lesson that names no object takes any.
    round.game.tutorial.lessons.get(lesson).map(|text| Command::from(*text)).is_some_and(
        |awaited| {
            awaited == given
                || awaited.terms.is_empty()
                    && awaited.verb == given.verb
                    && !round.play.is_action(command)
        },
    )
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
    match is_awaited(table, command) {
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
