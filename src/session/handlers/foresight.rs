//! Acts that were only spoken of. A question is answered and its act offered; a remark is noted.

use super::{help, scene};
use crate::engine::{Command, Line, Price, Verb};
use crate::parser::{Intent, Mood, Order};
use crate::session::dialogue::{Flow, Question};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;

/// Whether the order's commands are to be carried out.
pub fn is_meant(parts: &Parts, order: &Order, commands: &[Command]) -> bool {
    order.mood == Mood::Order
        || order.mood == Mood::Permission && commands.iter().all(|command| is_free(parts, command))
}

/// Whether it spends nothing and risks nothing.
fn is_free(parts: &Parts, command: &Command) -> bool {
    let Some(round) = parts.table.unfinished() else { return true };
    match command.verb.parse() {
        Ok(MetaVerb::Again) => {
            round.notes.last_action.as_ref().is_none_or(|last| is_free(parts, last))
        }
        Ok(verb) if verb.leaves_round() => false,
        _ => round.play.price(command) == Price::Free,
    }
}

/// Says what the act would do, and leaves it for "yes".
pub fn answer(parts: &mut Parts, verb: Verb, command: &Command) -> Flow {
    scene::take_questions(parts);
    if parts.table.unfinished().is_some()
        && scene::narrate(parts, |play, out| play.foresee(&play.canonical(command.clone()), out))
            == Some(true)
    {
        return Flow::Stop;
    }
    let effect = Line::new(format!("dialogue-would-{}", command.verb));
    if parts.locale.language.has(&effect.id) {
        parts.dialogue.say(effect);
    }
    if verb.id == MetaVerb::Play.id() {
        let blurbs = Vec::from_iter(command.nouns().filter_map(|noun| help::blurb(parts, noun)));
        parts.dialogue.say_all(blurbs);
    }
    let offer = Line::new("dialogue-offer").with("command", parts.spell(command));
    let order = Intent::Order(Order::exactly(verb, command.clone()));
    parts.dialogue.ask(offer, Question::Doubt([order].into()))
}

pub fn note(parts: &mut Parts, command: &Command) -> Flow {
    parts.dialogue.say(Line::new("remark"));
    parts.dialogue.say(Line::new("try").with("command", parts.spell(command)));
    Flow::Stop
}
