//! Doing something in the game, and taking it back.

use super::{challenges, daily, journal, kept, ladders, scene, scores, tutorial};
use crate::engine::{Command, Line, Narration, Outcome, Step, Tone, Topic};
use crate::profile::Standing;
use crate::session::career::Career;
use crate::session::choices;
use crate::session::dialogue::Flow;
use crate::session::parts::Parts;

pub fn act(parts: &mut Parts, command: &Command) -> Flow {
    let Some(before) = parts.table.unfinished().cloned() else {
        return choices::refuse(parts, Line::new("round-over"));
    };
    if tutorial::holds_back(parts, command) {
        return Flow::Stop;
    }
    let is_walk = parts.parser().order(command.clone()).is_some_and(|it| it.verb.is_motion());
    let said = parts.dialogue.draft.narration.lines.len();
    let step = scene::narrate(parts, |play, out| play.act(command, out));
    let Parts { table, dialogue, .. } = parts;
    let Some(round) = table.round_mut().filter(|_| step != Some(Step::Refused)) else {
        dialogue.history.put_off =
            dialogue.draft.narration.is_offer_on_the_way.then(|| command.clone());
        return dialogue.note_refusal();
    };
    let told = dialogue.draft.narration.lines[said..].iter();
    dialogue.history.last_turn = told.filter(|line| line.tone != Tone::Prompt).cloned().collect();
    round.notes.last_action = Some(command.clone());
    if is_walk {
        dialogue.history.last_walk = Some(command.clone());
    }
    round.notes.familiarity.note_action(&command.verb);
    dialogue.draft.ends_with_action = true;
    let flow = if step == Some(Step::Alarming) { Flow::Stop } else { Flow::Next };
    if table.lesson().is_some() {
        tutorial::advance(parts, command);
        return flow;
    }
    table.remember(before, command);
    daily::note_action(parts);
    kept::autosave(parts);
    if parts.table.unfinished().is_none() {
        finish(parts);
        return Flow::Stop;
    }
    flow
}

fn finish(parts: &mut Parts) {
    parts.table.aim = None;
    parts.dialogue.drop_prompts();
    let Some(round) = parts.table.round().cloned() else { return };
    let is_won = round.play.outcome() == Some(Outcome::Won);
    parts.dialogue.play(if is_won { round.game.motifs.win } else { round.game.motifs.loss });
    let before = Career::of(&parts.profile);
    let onward = match (round.challenge(), round.message()) {
        (Some(challenge), _) => {
            daily::finish(parts, &round, challenge);
            None
        }
        (_, Some(message)) => challenges::how_to_send(&message),
        _ if round.level().is_some() => {
            ladders::what_next(&round).or_else(|| Some(scores::what_next(&round, parts)))
        }
        _ => {
            if is_won && parts.profile.remembers() && round.notes.standing != Standing::ChosenSeed {
                parts.dialogue.say(scores::record(&round, &mut parts.profile));
            }
            parts.dialogue.say(round.seed_line());
            Some(scores::what_next(&round, parts))
        }
    };
    journal::note_ending(parts, &round, &before);
    ladders::end_on_the_story(parts, &round);
    parts.dialogue.say_all(onward);
    choices::announce(parts);
}

pub fn undo(parts: &mut Parts) -> Flow {
    if parts.table.lesson().is_some() {
        tutorial::say_lesson(parts);
        return Flow::Stop;
    }
    let Some((mut round, command)) = parts.table.take_undo_step() else {
        return parts.dialogue.refuse(Line::new("nothing-to-undo"));
    };
    round.demote(Standing::Assisted);
    parts.table.round().inspect(|later| round.stay_begun(later));
    let command = round.play.canonical(command);
    let command = parts.locale.parser_of(&command.verb, Some(&round)).spell(&command);
    // The board that is on the screen is now wrong.
    parts.dialogue.relay(Narration { drawing: round.scene().drawing, ..Narration::default() });
    parts.table.rewind(round);
    parts.dialogue.change_subject();
    parts.dialogue.say(Line::new("undone").with("command", command));
    scene::tell(parts, Topic::Status);
    kept::autosave(parts);
    Flow::Next
}
