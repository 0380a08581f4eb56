//! Rounds that one player sets for another: taking one up, and passing one on.

use super::rounds;
use crate::engine::{Arg, Drawing, DrawingKind, Line, Message, Narration, Stroke, Term, Tone};
use crate::games;
use crate::parser::{Intent, Order, Target};
use crate::profile::Standing;
use crate::session::dialogue::{Flow, History, Question};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::table::Round;

/// Digits are read out so many at a time.
const GROUP: usize = 3;

/// `challenge CODE`.
pub fn take_up(parts: &mut Parts, text: Option<&str>) -> Flow {
    let Some(text) = text else {
        parts.dialogue.question = is_unfinished(parts, "").then(|| Question::Code(String::new()));
        return parts.dialogue.confirm(Line::new("challenge-how"));
    };
    let (game, setup) = match games::challenge(text) {
        Ok(both) => both,
        Err(_) if is_unfinished(parts, text) => {
            let line = Line::new("challenge-go-on").with("count", games::CODE_DIGITS - text.len());
            return parts.dialogue.ask(line, Question::Code(text.to_owned()));
        }
        Err(complaint) => return parts.dialogue.refuse(complaint),
    };
    let Some(mode) = game.mode(&setup.mode) else { return Flow::Stop };
    rounds::open(parts, Round::new(game, mode, setup, Standing::ChosenSeed), Vec::new())
}

/// Whoever reads a code aloud pauses between its groups, and each pause ends an utterance.
fn is_unfinished(parts: &Parts, code: &str) -> bool {
    let is_short = code.len() < games::CODE_DIGITS;
    parts.profile.settings().capabilities.has_microphone && is_short && is_digits(code)
}

fn is_digits(code: &str) -> bool {
    code.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits that it gives as a code, if it does.
pub fn code_in(intent: &Intent) -> Option<&str> {
    let Intent::Order(Order { verb, target: Target::Terms(terms), .. }) = intent else {
        return None;
    };
    let [Term::Text(code)] = &terms[..] else { return None };
    (verb.id == MetaVerb::Challenge.id() && is_digits(code)).then_some(code)
}

/// For a friend at the same device, who must not be able to look back.
pub fn pass_on(parts: &mut Parts) -> Flow {
    let message = parts.table.round().and_then(Round::message).filter(|it| it.is_invitation);
    let Some(Message { code, .. }) = message else {
        return parts.dialogue.refuse(Line::new("challenge-how"));
    };
    (parts.dialogue.history, parts.dialogue.draft.wipes_past) = (History::default(), true);
    parts.table.forget_undo_steps();
    take_up(parts, Some(&code))
}

/// How to pass on a challenge that has just been made.
pub fn how_to_send(message: &Message) -> Option<Line> {
    let line = read_out(&message.code).unwrap_or(Line::new("challenge-is-long"));
    message.is_invitation.then_some(line)
}

/// Nothing, for one that is no mere number.
fn read_out(code: &str) -> Option<Line> {
    let digits = Vec::from_iter(code.chars().map(String::from));
    let groups = Arg::commas(digits.chunks(GROUP).map(|group| group.join(" ")));
    is_digits(code).then(|| Line::new("challenge-code").with("code", groups))
}

pub fn share(parts: &mut Parts, Message { words, code, is_invitation }: Message) -> Flow {
    parts.dialogue.say(words.clone());
    match read_out(&code) {
        _ if !is_invitation => {}
        Some(line) => parts.dialogue.say(line),
        None => {
            let rows = vec![vec![Stroke::Ink(code.clone(), Tone::Plain)]];
            let legend = Line::new("challenge-long");
            let drawing = Some(Drawing { kind: DrawingKind::Text, rows, legend });
            parts.dialogue.relay(Narration { drawing, ..Narration::default() });
        }
    }
    parts.dialogue.draft.shared = Some((words, format!("#challenge={code}")));
    Flow::Next
}
