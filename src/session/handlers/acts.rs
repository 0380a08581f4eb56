//! Doing something in the game, and taking it back.

use super::{daily, scene, scores, suggestions, tutorial};
use crate::engine::{Command, Line, Narration, Outcome, Sound, Step, Tone, Topic};
use crate::profile::{Profile, Standing};
use crate::session::choices;
use crate::session::dialogue::{Dialogue, Flow};
use crate::session::locale::Locale;
use crate::session::table::Table;

pub fn act(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    command: &Command,
) -> Flow {
    let Some(before) = table.unfinished().cloned() else {
        dialogue.refuse(Line::new("round-over"));
        choices::announce(table, dialogue);
        return Flow::Stop;
    };
    if tutorial::holds_back(table, dialogue, command) {
        return Flow::Stop;
    }
    let said = dialogue.draft().narration.lines.len();
    let step = scene::narrate(table, dialogue, |play, out| play.act(command, out));
    let Some(round) = table.round_mut().filter(|_| step != Some(Step::Refused)) else {
        dialogue.play(Sound::REFUSAL);
        return Flow::Stop;
    };
    if round.notes.last_action.replace(command.clone()).is_none() && !round.is_over() {
        dialogue.say_all(daily::record(round, profile));
    }
    let told = dialogue.draft().narration.lines[said..].iter();
    dialogue.history().last_turn = told.filter(|line| line.tone != Tone::Prompt).cloned().collect();
    round.notes.familiarity.note_action(&command.verb);
    dialogue.draft_mut().ends_with_action = true;
    table.remember(before, command);
    tutorial::advance(table, profile, dialogue, command);
    scene::autosave(table, profile);
    if table.unfinished().is_none() {
        finish(table, profile, dialogue);
        return Flow::Stop;
    }
    if step == Some(Step::Alarming) { Flow::Stop } else { Flow::Next }
}

fn finish(table: &mut Table, profile: &mut Profile, dialogue: &mut Dialogue) {
    table.set_aim(None);
    dialogue.drop_prompts();
    let Some(round) = table.round() else { return };
    let is_won = round.play.outcome() == Some(Outcome::Won);
    dialogue.play(if is_won { Sound::WIN } else { Sound::LOSS });
    if round.challenge().is_some() {
        dialogue.say_all(daily::record(round, profile));
    } else {
        if is_won && profile.remembers() && round.notes.standing != Standing::ChosenSeed {
            dialogue.say(scores::record(round, profile));
        }
        dialogue.say(round.seed_line());
        dialogue.say_all(is_won.then(|| suggestions::after(round, profile)).flatten());
    }
    choices::announce(table, dialogue);
}

pub fn undo(
    table: &mut Table,
    profile: &mut Profile,
    locale: &Locale,
    dialogue: &mut Dialogue,
) -> Flow {
    if table.lesson().is_some() {
        tutorial::say_lesson(table, dialogue);
        return Flow::Stop;
    }
    let Some((mut round, command)) = table.take_undo_step() else {
        return dialogue.refuse(Line::new("nothing-to-undo"));
    };
    round.mark_assisted();
    let command = locale.spell(&round.play.canonical(command), Some(&round));
    // The board that is on the screen is now wrong.
    dialogue.relay(Narration { drawing: round.scene().drawing, ..Narration::default() });
    scene::enter(table, dialogue, round);
    dialogue.say(Line::new("undone").with("command", command));
    scene::tell(table, dialogue, Topic::Status);
    scene::autosave(table, profile);
    Flow::Next
}
