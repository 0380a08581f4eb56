//! Rounds that one player sets for another: taking one up, and passing one on.

use super::rounds;
use crate::engine::{Arg, Drawing, DrawingKind, Line, Message, Narration, Stroke, Tone};
use crate::games;
use crate::profile::Standing;
use crate::session::dialogue::{Flow, History};
use crate::session::parts::Parts;
use crate::session::table::Round;

/// Digits are read out so many at a time.
const GROUP: usize = 3;

/// `challenge CODE`.
pub fn take_up(parts: &mut Parts, text: Option<&str>) -> Flow {
    let Some(text) = text else { return parts.dialogue.confirm(Line::new("challenge-how")) };
    let (game, setup) = match games::challenge(text) {
        Ok(both) => both,
        Err(complaint) => return parts.dialogue.refuse(complaint),
    };
    let Some(mode) = game.mode(&setup.mode) else { return Flow::Stop };
    rounds::open(parts, Round::new(game, mode, setup, Standing::ChosenSeed), Vec::new())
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
    let is_number = code.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| Line::new("challenge-code").with("code", groups))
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
