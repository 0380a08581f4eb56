//! Changing what is on the table, and letting it speak.

use super::suggestions;
use crate::engine::{Command, Line, Narration, Tone, Topic};
use crate::games::{self, Play};
use crate::profile::Profile;
use crate::session::choices;
use crate::session::dialogue::{Dialogue, Flow, Question};
use crate::session::table::{Round, Table};

pub fn enter(table: &mut Table, dialogue: &mut Dialogue, round: Round) {
    table.enter(round);
    dialogue.change_subject();
}

/// Brings back whatever was waiting, without a word.
pub fn end_tutorial(table: &mut Table, dialogue: &mut Dialogue) {
    if table.lesson().is_some() {
        table.end_tutorial();
        dialogue.change_subject();
    }
}

/// A round in which nothing has happened, or which is over, is not worth coming back to.
pub fn autosave(table: &Table, profile: &mut Profile) {
    if let Some(round) = table.round().filter(|_| table.lesson().is_none()) {
        profile.autosave(round.game.id, || round.has_progress().then(|| round.save()));
    }
}

/// Closes the session's question, and the game's offer.
pub fn take_questions(
    table: &mut Table,
    dialogue: &mut Dialogue,
) -> (Option<Question>, Option<Command>) {
    (dialogue.close_question(), table.round_mut().and_then(|round| round.notes.offer.take()))
}

/// Lets the round speak, if there is one.
pub fn narrate<T>(
    table: &mut Table,
    dialogue: &mut Dialogue,
    tell: impl FnOnce(&mut dyn Play, &mut Narration) -> T,
) -> Option<T> {
    let (result, told) = table.round_mut()?.narrate(tell);
    dialogue.relay(told);
    Some(result)
}

/// Whether the command was one of the game's own questions.
pub fn consult(table: &mut Table, dialogue: &mut Dialogue, command: &Command) -> bool {
    narrate(table, dialogue, |play, out| play.answer(command, out)) == Some(true)
}

pub fn tell(table: &mut Table, dialogue: &mut Dialogue, topic: Topic) -> Flow {
    if narrate(table, dialogue, |play, out| play.tell(topic, out)).is_none() {
        for (number, game) in (1..).zip(games::ALL) {
            let line =
                Line::new("menu-game").with("number", number).with("title", game.line("title"));
            dialogue.say(line.with("blurb", game.line("blurb")).tone(Tone::Prompt));
        }
        dialogue
            .say(Line::new("daily-menu").with("number", games::ALL.len() + 1).tone(Tone::Prompt));
        dialogue.say(suggestions::in_menu().tone(Tone::Prompt));
        dialogue.say(Line::new("menu-prompt").tone(Tone::Prompt));
    }
    Flow::Next
}

/// Tells a player who comes back where things stand.
pub fn set(table: &mut Table, dialogue: &mut Dialogue) {
    tell(table, dialogue, Topic::Look);
    if table.round().is_some_and(Round::is_over) {
        dialogue.drop_prompts();
        choices::announce(table, dialogue);
    }
}
