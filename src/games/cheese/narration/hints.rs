//! Help for this moment, hints in three grades, and what things are.

use super::super::choices::label;
use super::super::grammar::TERMS;
use super::super::request::{Subject, spell, verb};
use super::super::rules::advice::{Trick, hinted, trick};
use super::super::rules::{Action, Board, Goal, Item, Name, Phase, Refusal};
use super::refusals::reason;
use super::survey::scan;
use super::{omens, story};
use crate::engine::{Line, Narration, Nudge};

pub fn help(board: &Board, out: &mut Narration) {
    if board.is_between_districts() {
        return story::offer(board, out);
    }
    out.say(match board.phase {
        Phase::Move => how_to_move(board),
        Phase::Act => Line::new("cheese-help-act").with("extras", board.mode.has(Item::Mint)),
    });
    out.say(Line::new("cheese-help-ask"));
    out.lines.extend(board.district().map(|_| Line::new("campaign-help")));
}

pub fn how_to_move(board: &Board) -> Line {
    Line::new("cheese-help-move").with("most", board.stride())
}

pub fn hint(board: &Board, nudge: Nudge, out: &mut Narration) {
    if board.outcome().is_some() {
        return out.say(reason(board, Refusal::Over));
    }
    let action = hinted(board);
    let (concern, remedy) = match (trick(board), action) {
        (Some((Trick::Duel, _)), _) => ("rats", "duel"),
        (Some((Trick::Tongs, _)), _) => ("cheese", "tongs"),
        (Some((Trick::Tiptoe, _)), _) => ("rats", "tiptoe"),
        (Some((Trick::Lure, _)), _) => ("rats", "lure"),
        (Some((Trick::Air, _)), _) => ("nose", "air"),
        (None, Action::Choose(_)) => ("upgrade", "pick"),
        (None, Action::Use(item @ (Item::Bag | Item::Plug))) => ("cheese", verb(item)),
        (None, Action::Use(item)) => ("rats", verb(item)),
        (None, Action::ThrowAt(_)) => ("rats", verb(Item::Kitty)),
        (None, Action::Move(_) | Action::Flee) => ("rats", "dodge"),
        (None, Action::Go(Goal::Supply(_))) => ("kit", "fetch"),
        (None, Action::Go(_)) => ("cheese", "approach"),
        (None, Action::Wait | Action::Linger(_)) => ("time", "wait"),
    };
    match nudge {
        Nudge::Gentle => out.say(Line::new(format!("cheese-nudge-{concern}"))),
        Nudge::Firm => {
            out.say(Line::new(format!("cheese-hint-{remedy}")).with("range", board.throw_range()))
        }
        Nudge::Answer => {
            out.ask(Line::new("cheese-hint-answer").with("command", label(action)), spell(action));
        }
    }
}

/// What a thing is, then where it is.
pub fn examine(board: &Board, noun: &str, out: &mut Narration) {
    if let Ok(upgrade) = noun.parse() {
        return out.say(story::effect(upgrade));
    }
    if let ("par", Some(par)) = (noun, story::par(board)) {
        return out.say(par);
    }
    if TERMS.contains(&noun) {
        return out.say(Line::new(format!("cheese-term-{noun}")));
    }
    let Some(subject) = Subject::of(noun) else {
        return out.say(Line::new("cheese-about-town").with("size", board.town.size));
    };
    match subject {
        Subject::Supplies(Some(item)) => {
            let line = Line::new(format!("cheese-about-{}", item.as_ref()));
            return out.say(line.with("lasting", board.mode.keeps_lid_up()));
        }
        Subject::Cheese => out.say(Line::new("cheese-about-cheese")),
        Subject::Rats => out.say(Line::new("cheese-about-rats")),
        Subject::Rat(Name::KING) if board.decree().is_some() => {
            out.say(Line::new("campaign-about-king"));
            omens::recall(board, out);
        }
        Subject::Landmarks(Some(landmark)) if board.site(landmark).is_some() => {
            out.say(Line::new(format!("campaign-about-{}", landmark.as_ref())));
        }
        Subject::Rat(name) if let Some(rat) = board.rat(name) => {
            out.say(Line::new("cheese-about-rat").with("smart", rat.smart));
        }
        _ => {}
    }
    scan(board, subject, out);
}
