//! Canonical commands, read as actions and questions.

use super::rules::{Action, Clue, Feature, Room, Shoe, Spot, Visit, Way, Where};
use crate::engine::{Command, Request};

#[derive(Clone, Copy, Debug)]
pub enum Question {
    Clues,
    Rooms,
    RoomsWith(Clue),
    RoomsWithBins,
    /// That room, or else this one.
    Been(Option<Room>),
    Toys,
    /// A long wait.
    Idle,
    /// More petting is always welcome, and earns nothing.
    PetAgain,
}

pub fn canonical(game: &Shoe, command: Command) -> Command {
    match (command.verb.as_str(), command.object()) {
        ("rooms-with", None) => Command::new("rooms"),
        ("wait-for", _) => Command::new("wait"),
        ("go", Some("bin")) => Command::new("go").noun(game.nearest_bin()),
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
            "bin" => Way::To(game.nearest_bin()),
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
        _ => return question(command).map(Request::Ask),
    }))
}

fn question(command: &Command) -> Option<Question> {
    let rooms_with = |feature, is_present| Question::RoomsWith(Clue { feature, is_present });
    Some(match (command.verb.as_str(), command.object()) {
        ("clues", _) => Question::Clues,
        ("rooms-with", Some("bin")) => Question::RoomsWithBins,
        ("rooms-with", Some(way @ ("up" | "down"))) => rooms_with(Feature::Upstairs, way == "up"),
        ("rooms" | "rooms-with", _) => {
            command.object_as().map_or(Question::Rooms, |feature| rooms_with(feature, true))
        }
        ("been", _) => Question::Been(command.object_as()),
        ("toys", _) => Question::Toys,
        ("wait-for", _) => Question::Idle,
        _ => return None,
    })
}
