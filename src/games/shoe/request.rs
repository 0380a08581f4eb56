//! Canonical commands, read as actions and questions.

use super::rules::{Action, Shoe, Spot, Visit, Way, Where};
use crate::engine::{Command, Request};

#[derive(Clone, Copy, Debug)]
pub enum Question {
    Clues,
    Rooms,
    Toys,
    /// More petting is always welcome, and earns nothing.
    PetAgain,
}

pub fn canonical(game: &Shoe, command: Command) -> Command {
    match (command.verb.as_str(), command.object()) {
        ("pet", _) => Command::new("pet"),
        ("search", Some(room)) if room == game.room.as_ref() => Command::new("search"),
        ("go", Some("stairs")) => {
            Command::new("go").noun(if game.room.is_upstairs() { "down" } else { "up" })
        }
        _ => command,
    }
}

pub fn read(game: &Shoe, command: &Command) -> Option<Request<Action, Question>> {
    let object = command.object();
    Some(Request::Act(match command.verb.as_str() {
        "go" => Action::Go(match object? {
            "stairs" if game.room.is_upstairs() => Way::Down,
            "up" | "stairs" => Way::Up,
            "down" => Way::Down,
            "back" => Way::Back,
            other => other.parse().map_or(Way::Compass, Way::To),
        }),
        "search" => Action::Search(match object {
            None => Where::Next,
            Some(Command::ALL) => Where::Everywhere,
            Some(id) => Spot::find(id).map(Where::At).or(id.parse().ok().map(Where::In))?,
        }),
        "pet" if game.visit == Visit::Petted => return Some(Request::Ask(Question::PetAgain)),
        "pet" => Action::Pet(command.object_as()),
        "take" => Action::Take(command.object_as()),
        "bin" => command.object_as().map_or(Action::BinAll, Action::Bin),
        "clues" => return Some(Request::Ask(Question::Clues)),
        "rooms" => return Some(Request::Ask(Question::Rooms)),
        "toys" => return Some(Request::Ask(Question::Toys)),
        _ => return None,
    }))
}
