//! Letting what is on the table speak.

use crate::engine::{Arg, Command, Detail, Line, Narration, Tone, Topic};
use crate::games::{self, Play};
use crate::session::choices;
use crate::session::dialogue::{Flow, Question};
use crate::session::parts::Parts;
use crate::session::table::Round;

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
        let lines = parts.table.building().map_or_else(|| menu(parts), |it| vec![it.question()]);
        parts.dialogue.say_all(lines.into_iter().map(|line| line.tone(Tone::Prompt)));
    }
    Flow::Next
}

fn menu(parts: &Parts) -> Vec<Line> {
    let count = parts.profile.kept().len();
    let kept = (count > 0).then(|| Line::new("menu-kept").with("count", count));
    let games = (1..).zip(games::ALL).map(|(number, game)| {
        let line = Line::new("menu-game").with("number", number).with("title", game.line("title"));
        line.with("blurb", game.line("blurb"))
    });
    let daily = Line::new("daily-menu").with("number", games::ALL.len() + 1);
    let showpieces = games::modes(None).filter(|mode| mode.is_showpiece);
    let showpieces = showpieces.map(|mode| Line::new("quoted").with("words", mode.label()));
    let suggestion = Line::new("next-in-menu").with("modes", Arg::or(showpieces));
    let closing = [daily, suggestion.detail(Detail::Normal), Line::new("menu-prompt")];
    kept.into_iter().chain(games).chain(closing).collect()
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
