//! Help for this moment, hints in three grades, and what things are.

use super::super::choices::label;
use super::super::grammar::TERMS;
use super::super::request::{Subject, spell, verb};
use super::super::rules::advice::cunning;
use super::super::rules::{Action, Board, Goal, Item, Phase, Refusal};
use super::refusals::reason;
use super::survey::scan;
use crate::engine::{Line, Narration, Nudge};

pub fn help(board: &Board, out: &mut Narration) {
    out.say(match board.phase {
        Phase::Move => Line::new("cheese-help-move"),
        Phase::Act => Line::new("cheese-help-act").with("extras", board.mode.has(Item::Mint)),
    });
    out.say(Line::new("cheese-help-ask"));
}

pub fn hint(board: &Board, nudge: Nudge, out: &mut Narration) {
    if board.outcome().is_some() {
        return out.say(reason(board, Refusal::Over));
    }
    let action = cunning(board);
    let (concern, remedy) = match action {
        Action::Use(item @ (Item::Bag | Item::Plug)) => ("cheese", verb(item)),
        Action::Use(item) => ("rats", verb(item)),
        Action::ThrowAt(_) => ("rats", verb(Item::Kitty)),
        Action::Move(_) if board.smells(board.you) => ("rats", "lure"),
        Action::Move(_) | Action::Flee => ("rats", "dodge"),
        Action::Go(Goal::Supply(_)) => ("kit", "fetch"),
        Action::Go(Goal::Cheese | Goal::Square(_)) => ("cheese", "approach"),
        Action::Wait | Action::Linger(_) => ("time", "wait"),
    };
    match nudge {
        Nudge::Gentle => out.say(Line::new(format!("cheese-nudge-{concern}"))),
        Nudge::Firm => out.say(Line::new(format!("cheese-hint-{remedy}"))),
        Nudge::Answer => {
            out.ask(Line::new("cheese-hint-answer").with("command", label(action)), spell(action));
        }
    }
}

/// What a thing is, then where it is.
pub fn examine(board: &Board, noun: &str, out: &mut Narration) {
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
        Subject::Rat(name) => {
            let rat = board.rat(name);
            out.lines.extend(rat.map(|rat| Line::new("cheese-about-rat").with("smart", rat.smart)));
        }
        Subject::Everything
        | Subject::Picked(_)
        | Subject::Supplies(None)
        | Subject::Houses
        | Subject::Toward(_) => {}
    }
    scan(board, subject, out);
}
