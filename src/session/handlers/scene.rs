//! Letting what is on the table speak.

use crate::engine::{Command, Narration, Tone, Topic};
use crate::games::Play;
use crate::session::dialogue::{Flow, Question};
use crate::session::parts::Parts;
use crate::session::table::Round;
use crate::session::{choices, menu};

/// Closes the session's question, and the game's offer.
pub fn take_questions(parts: &mut Parts) -> (Option<Question>, Option<Command>) {
    let offer = parts.table.round_mut().and_then(|round| round.notes.offer.take());
    parts.dialogue.history.put_off = None;
    (parts.dialogue.question.take(), offer)
}

/// Lets the round speak, if there is one.
pub fn narrate<T>(
    parts: &mut Parts,
    tell: impl FnOnce(&mut dyn Play, &mut Narration) -> T,
) -> Option<T> {
    let (result, told) = parts.table.round_mut()?.narrate(tell);
    parts.dialogue.relay(told);
    Some(result)
}

/// Whether the command was one of the game's own questions.
pub fn consult(parts: &mut Parts, command: &Command) -> bool {
    narrate(parts, |play, out| play.answer(command, out)) == Some(true)
}

pub fn tell(parts: &mut Parts, topic: Topic) -> Flow {
    if narrate(parts, |play, out| play.tell(topic, out)).is_none() {
        let lines =
            parts.table.building().map_or_else(|| menu::lines(parts), |it| vec![it.question()]);
        parts.dialogue.say_all(lines.into_iter().map(|line| line.tone(Tone::Prompt)));
    }
    Flow::Next
}

/// Tells a player who comes back where things stand.
pub fn set(parts: &mut Parts) -> Flow {
    tell(parts, Topic::Look);
    if parts.table.round().is_some_and(Round::is_over) {
        parts.dialogue.drop_prompts();
        choices::announce(parts);
    }
    Flow::Next
}
