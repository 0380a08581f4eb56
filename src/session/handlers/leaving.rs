//! Quitting, and Ctrl-C.

use super::{keeping, scene, tutorial};
use crate::engine::Line;
use crate::session::dialogue::{Flow, Next, OnYes, Question};
use crate::session::parts::Parts;
use crate::session::table::Leaving;

pub fn quit(parts: &mut Parts) -> Flow {
    match parts.table.building() {
        Some(building) if building.house().is_none() => keeping::give_up(parts),
        None if parts.table.lesson().is_some() => tutorial::stop(parts),
        None if parts.table.unfinished().is_none() => {
            parts.dialogue.say(Line::new("goodbye"));
            parts.table.leaving = Some(Leaving::Quit);
            Flow::Stop
        }
        _ => keeping::ask_to_give_up(parts),
    }
}

/// Ctrl-C asks as quitting does. A second one leaves, and keeps the round.
pub fn interrupt(parts: &mut Parts) -> Flow {
    let is_nameless = parts.table.building().is_some_and(|it| it.house().is_none());
    match scene::take_questions(parts).0 {
        Some(Question::YesOrNo(OnYes::Quit | OnYes::Leave(Next::Exit))) => keeping::exit(parts),
        _ if parts.table.lesson().is_some() || is_nameless => keeping::go(parts, Next::Exit),
        _ => quit(parts),
    }
}
