//! Help, hints, and a closer look.

use super::{ladders, misreadings, recall, scene, settings, tutorial};
use crate::engine::{Command, Direction, Line, Topic};
use crate::games::{self, Mode};
use crate::profile::{Setting, quote};
use crate::session::choices;
use crate::session::dialogue::{Flow, Question};
use crate::session::meta_verbs::{DAILY, HOUSE, MetaVerb, Subject};
use crate::session::parts::Parts;
use crate::session::table::Round;

pub fn help(parts: &mut Parts, subject: Option<Subject>) -> Flow {
    let is_choosing =
        matches!(&parts.dialogue.question, Some(Question::Tour(_) | Question::Which { .. }));
    match (subject, parts.table.round()) {
        (Some(subject), _) => return explain(parts, subject),
        _ if parts.table.lesson().is_some() => tutorial::say_lesson(parts),
        (_, Some(round)) if round.is_over() || is_choosing => choices::announce(parts),
        _ => _ = scene::tell(parts, Topic::Help),
    }
    parts.dialogue.say_before_prompts(Line::new("help"));
    Flow::Next
}

fn explain(parts: &mut Parts, subject: Subject) -> Flow {
    if let Some(flow) = (subject == Subject::SoFar).then(|| ladders::retell(parts)).flatten() {
        return flow;
    }
    let told = |subject: Subject| Line::new(format!("help-{}", subject.as_ref()));
    match (subject, parts.table.game().zip(parts.table.mode())) {
        (Subject::Differences, Some((game, _))) => {
            parts.dialogue.say_all(game.modes.iter().map(Mode::about));
            Flow::Next
        }
        (Subject::TooHard, Some((game, mode))) => {
            parts.dialogue.say(told(subject));
            offer_mode(parts, game.modes.iter().find(|other| other.next == Some(mode.id)))
        }
        (Subject::TooEasy, Some((game, mode))) if let Some(next) = mode.next => {
            offer_mode(parts, game.mode(next))
        }
        (Subject::SoFar, Some(_)) => {
            scene::tell(parts, Topic::Goal);
            parts.dialogue.drop_prompts();
            parts.dialogue.say_all(parts.dialogue.history.last_turn.clone());
            scene::tell(parts, Topic::Status)
        }
        (Subject::SoFar, None) => scene::tell(parts, Topic::Look),
        (Subject::TooHard, None) => parts.dialogue.confirm(told(Subject::Easiest)),
        (Subject::TooEasy, _) => parts.dialogue.confirm(told(Subject::Hardest)),
        _ => parts.dialogue.confirm(told(subject)),
    }
}

fn offer_mode(parts: &mut Parts, mode: Option<&Mode>) -> Flow {
    let Some(mode) = mode else { return Flow::Next };
    parts.dialogue.say(mode.about());
    misreadings::offer(parts, "dialogue-offer", &MetaVerb::Play.command().noun(mode.id))
}

pub fn hint(parts: &mut Parts) -> Flow {
    if parts.table.lesson().is_some() {
        tutorial::say_lesson(parts);
    } else if parts.table.round().is_some_and(Round::is_over) {
        parts.dialogue.say(Line::new("round-over"));
        choices::announce(parts);
    } else {
        let nudge = parts.table.hints.give();
        scene::tell(parts, Topic::Hint(nudge));
    }
    Flow::Next
}

/// What a game or a mode is, in a few words.
pub fn blurb(parts: &Parts, noun: &str) -> Option<Line> {
    let Some(game) = games::find(noun) else {
        return games::with_mode(noun, parts.table.game())?.mode(noun).map(Mode::about);
    };
    Some(Line::new("blurb").with("name", game.line("title")).with("blurb", game.line("blurb")))
}

/// Whether a noun is the game's own, or a direction.
fn is_thing(parts: &Parts, noun: &str) -> bool {
    let is_own = |round: &Round| round.grammar().has_noun(noun);
    noun.parse::<Direction>().is_ok() || parts.table.round().is_some_and(is_own)
}

pub fn examine(parts: &mut Parts, command: &Command) -> Flow {
    match (command.object(), command.text()) {
        (Some(noun), _) if is_thing(parts, noun) => scene::tell(parts, Topic::Examine(noun)),
        _ if command.object_as::<Setting>().is_some() => settings::set(parts, command),
        _ if let Some(subject) = command.object_as() => explain(parts, subject),
        (Some(DAILY), _) => explain(parts, Subject::Dailies),
        (Some(HOUSE), _) => explain(parts, Subject::Building),
        (Some(noun), _) if let Some(line) = blurb(parts, noun) => parts.dialogue.confirm(line),
        (_, Some(text)) if let Some(line) = recall::about(parts, text) => {
            parts.dialogue.confirm(line)
        }
        (_, Some(text)) if parts.table.round().is_some() => {
            parts.dialogue.say(Line::new("not-here").with("words", quote(text)));
            misreadings::suggest(parts);
            Flow::Next
        }
        _ => scene::tell(parts, Topic::Look),
    }
}
