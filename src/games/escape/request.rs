//! Canonical commands, read as actions and lookups.

use super::grammar::{BACK, HIM, OUT};
use super::rules::{Action, Mode, Move, Position, Room, Until};
use crate::engine::{Command, Direction, Request};

/// What the player can ask for free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Listen,
    ListenToward(Direction),
    ListenTo(Room),
    Distance,
    Cover,
    /// She would make a noise with something that is in this other room.
    NoiseElsewhere(Room),
    /// A long wait, in `classic`.
    Idle,
}

pub fn canonical(position: &Position, command: Command) -> Command {
    match (command.verb.as_str(), read(position, &command)) {
        ("noise", Some(Request::Act(_))) => Command::new("noise"),
        ("noise", _) => Command { terms: command.terms, ..Command::new("examine") },
        ("wait-for", Some(Request::Act(Action::Make(_)) | Request::Ask(_))) => Command::new("wait"),
        _ => command,
    }
}

/// How long a wait is to last, if the command says.
pub fn until(command: &Command) -> Option<Until> {
    match (command.verb.as_str(), command.object()) {
        ("wait-for", Some(HIM)) => Some(Until::HeHasPassed),
        _ => command.numbers().next().map(Until::Moves),
    }
}

pub fn read(position: &Position, command: &Command) -> Option<Request<Action, Lookup>> {
    let ask = |lookup| Some(Request::Ask(lookup));
    let is_hunted = position.mode() == Mode::Hunted;
    let action = match (command.verb.as_str(), command.object()) {
        ("go", Some(BACK)) => Action::WalkBack,
        ("go", Some(OUT)) => Action::Make(Move::Out),
        ("go", Some(place)) => match place.parse() {
            Ok(direction) => Action::Make(Move::Step(direction)),
            Err(_) => Action::WalkTo(place.parse().ok()?),
        },
        ("take", None | Some(Command::ALL)) => Action::Take(None),
        ("take", Some(thing)) => {
            thing.parse().map_or(Action::TakeScenery, |it| Action::Take(Some(it)))
        }
        ("hide", _) => Action::Make(Move::Hide),
        ("noise", _) => match command.nouns().find_map(Room::with_scenery) {
            Some(room) if is_hunted && room != position.room => {
                return ask(Lookup::NoiseElsewhere(room));
            }
            _ => Action::Make(Move::Noise),
        },
        ("wait-for", _) if !is_hunted => return ask(Lookup::Idle),
        ("wait" | "wait-for", _) if is_hunted => {
            until(command).map_or(Action::Make(Move::Wait), Action::Linger)
        }
        ("distance", _) => return ask(Lookup::Distance),
        ("cover", _) => return ask(Lookup::Cover),
        ("listen", _) => {
            let aimed = (command.object_as().map(Lookup::ListenToward))
                .or(command.object_as().map(Lookup::ListenTo));
            return ask(aimed.unwrap_or(Lookup::Listen));
        }
        _ => return None,
    };
    Some(Request::Act(action))
}

pub fn go(place: impl AsRef<str>) -> Command {
    Command::new("go").noun(place)
}
