//! Canonical commands, read as actions and questions.

use super::grammar::{BACK, OUT};
use super::rules::{Action, Mode, Move, Position};
use crate::engine::{Command, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Listen,
}

pub fn read(position: &Position, command: &Command) -> Option<Request<Action, Question>> {
    let action = match (command.verb.as_str(), command.object()) {
        ("go", Some(BACK)) => Action::WalkBack,
        ("go", Some(OUT)) => Action::Make(Move::Out),
        ("go", Some(place)) => match place.parse() {
            Ok(direction) => Action::Make(Move::Step(direction)),
            Err(_) => Action::WalkTo(place.parse().ok()?),
        },
        ("take", None | Some(Command::ALL)) => Action::Take(None),
        ("take", Some(thing)) => match thing.parse() {
            Ok(item) => Action::Take(Some(item)),
            Err(_) => Action::TakeScenery,
        },
        ("hide", _) => Action::Make(Move::Hide),
        ("noise", _) => Action::Make(Move::Noise),
        ("wait", _) if position.mode() == Mode::Hunted => Action::Make(Move::Wait),
        ("listen", _) => return Some(Request::Ask(Question::Listen)),
        _ => return None,
    };
    Some(Request::Act(action))
}

pub fn go(place: impl AsRef<str>) -> Command {
    Command::new("go").noun(place)
}
