//! The campaign's story: how it opens and ends, each district, and the upgrades in between.

use super::super::rules::{Board, District, Mode, Twist, Upgrade};
use crate::engine::{Detail, Line, Narration, Tone};

/// The district's name and its rule. On arrival, its scene is set too.
pub fn district(board: &Board, is_arrival: bool, out: &mut Narration) {
    let Some(twist) = board.quest.twist else { return };
    let district = twist.district();
    let heading = Line::new("campaign-heading").with("district", of(district, "district"));
    let heading = heading.with("number", district.index() + 1);
    out.say(heading.with("numbered", board.mode == Mode::Campaign).tone(Tone::Heading));
    out.lines.extend(is_arrival.then(|| of(district, "scene").detail(Detail::Normal)));
    out.say(match twist {
        Twist::Wind(from) => of(district, "rule").with("way", from.name()),
        _ => of(district, "rule"),
    });
}

pub fn cleared(board: &Board, out: &mut Narration) {
    out.lines.extend(board.district().map(|district| of(district, "cleared").tone(Tone::Good)));
}

pub fn victory(board: &Board, out: &mut Narration) {
    let ending = match (board.mode, board.king()) {
        (Mode::Campaign, Some(king)) => Line::new("campaign-won").with("reigning", king.crowns > 0),
        _ => Line::new("cheese-won"),
    };
    out.say(ending.tone(Tone::Good));
    let score = Line::new("cheese-score").with("score", board.turn);
    out.say(Line::new("cheese-final-score").with("score", score));
    out.lines.extend(par(board));
}

pub fn par(board: &Board) -> Option<Line> {
    Some(Line::new("campaign-par").with("par", board.quest.par?))
}

/// The three to choose from, between districts.
pub fn offer(board: &Board, out: &mut Narration) {
    out.say(Line::new("campaign-offer").tone(Tone::Prompt));
    for (number, &upgrade) in (1..).zip(&board.quest.offered) {
        let line =
            Line::new("campaign-offered").with("number", number).with("upgrade", effect(upgrade));
        out.say(line.tone(Tone::Prompt));
    }
}

/// Each that the player holds, with what it does.
pub fn upgrades(board: &Board, out: &mut Narration) {
    out.lines.extend(board.quest.upgrades.iter().copied().map(effect));
}

pub fn effect(upgrade: Upgrade) -> Line {
    Line::new(format!("campaign-effect-{}", upgrade.as_ref()))
}

fn of(district: District, part: &str) -> Line {
    Line::new(format!("campaign-{part}-{}", district.as_ref()))
}
