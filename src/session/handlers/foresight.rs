//! Acts that were only spoken of. A question is answered and its act offered; a remark is noted.

use super::{help, misreadings, scene};
use crate::engine::{Command, Line, Verb};
use crate::session::dialogue::Flow;
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;

/// Says what the act would do, and leaves it for "yes".
pub fn answer(parts: &mut Parts, verb: Verb, command: &Command) -> Flow {
    parts.dialogue.mentions.add(command);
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
    misreadings::offer(parts, "dialogue-offer", command)
}

pub fn note(parts: &mut Parts, command: &Command) -> Flow {
    parts.dialogue.say(Line::new("remark"));
    parts.dialogue.mentions.add(command);
    if misreadings::is_possible(parts, command) {
        misreadings::offer(parts, "dialogue-offer", command);
    }
    Flow::Stop
}
