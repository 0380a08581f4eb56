//! What a district announces a turn ahead: the King's next move, or a rattling drain.

use super::super::rules::{Board, Decree, Name, Twist, odds};
use super::super::sounds;
use super::names;
use crate::engine::{Line, Narration, Routine, Tone};

/// Unasked, a King who means to sit still is worth a word only to a player this near.
const AUDIENCE: u32 = odds::LEAP + odds::STRIDE;

pub fn announce(board: &Board, out: &mut Narration) {
    let is_far = board.rat(Name::KING).is_some_and(|king| king.at.distance(board.you) > AUDIENCE);
    if board.decree() != Some(Decree::Sit) || !is_far {
        tell(board, out);
    }
}

pub fn tell(board: &Board, out: &mut Narration) {
    if let (Some(decree), Some(king)) = (board.decree(), board.rat(Name::KING)) {
        let tone = if matches!(decree, Decree::Leap(_)) { Tone::Danger } else { Tone::Plain };
        let line = Line::new(format!("campaign-decree-{}", decree.as_ref()));
        out.say(line.tone(tone).routine(Routine::Shortened));
        out.play(sounds::KING.from(board.you.offset_to(king.at)));
    }
    if let (Some(Twist::Drains(Some(by))), Some(rat)) = (board.quest.twist, board.emerging_rat()) {
        let offset = board.you.offset_to(rat.at);
        let line = Line::new("campaign-rattling").with("landmark", names::landmark(by));
        out.say(line.with("place", names::place(offset)).routine(Routine::Shortened));
        out.play(sounds::DRAIN.from(offset));
    }
}

/// The rest of what a district's rule remembers, for a player who asks.
pub fn recall(board: &Board, out: &mut Narration) {
    match board.quest.twist {
        Some(Twist::Night(Some(at))) => {
            let place = names::place(board.you.offset_to(at));
            out.say(Line::new("campaign-noise").with("place", place));
        }
        Some(Twist::Court(king)) if board.decree().is_some() => {
            out.say(Line::new("campaign-crowns").with("count", king.crowns));
        }
        _ => {}
    }
    tell(board, out);
}
