//! Canonical commands, read as actions and lookups.

use super::grammar::ANY_DOG;
use super::query::{NOT, asked, query_command};
use super::rules::{
    Action, Answer, Clue, DogVisit, Feature, Query, Room, Shoe, Spot, Twist, Way, Where,
};
use crate::engine::{Command, Request};
use crate::games::house::Trait;

/// What the player can ask for free.
#[derive(Clone, Copy, Debug)]
pub enum Lookup {
    Clues,
    Rooms,
    RoomsWith(Clue),
    RoomsWithBins,
    /// That room, or else this one.
    Been(Option<Room>),
    /// Every room that the player has been in.
    Trail,
    Toys,
    Dog,
    /// A long wait.
    Idle,
    /// More petting is always welcome, and earns nothing.
    PetAgain,
    /// What the dog can be asked.
    DogQuestions,
    RoomNumbers,
    /// She has answered it before, and whether one bark would be the answer now.
    Recall(Answer, bool),
    /// Two questions in one.
    Torn(Query, Query),
    /// A question to the dog about nothing that she knows.
    Puzzled,
    RoomsWhere(Trait),
}

pub fn canonical(game: &Shoe, command: Command) -> Command {
    match (command.verb.as_str(), command.object()) {
        ("rooms-with", None) => Command::new("rooms"),
        ("wait-for", _) => Command::new("wait"),
        ("go", Some("bin")) => Command::new("go").noun(game.house.id(game.nearest_bin())),
        ("go", Some(ANY_DOG)) => match dogs_bed(game) {
            Some(bed) => Command::new("go").noun(game.house.id(bed)),
            None => Command::new("examine").noun(ANY_DOG),
        },
        ("pet", _) => Command::new("pet"),
        ("search", Some(id)) if place(game, id) == Some(Where::In(game.room)) => {
            Command::new("search")
        }
        ("ask", _) => match asked(game, &command).as_slice() {
            [(query, true)] => query_command(&game.house, *query),
            [(query, false)] => {
                let terms = query_command(&game.house, *query).terms;
                Command { terms: [Command::new("").noun(NOT).terms, terms].concat(), ..command }
            }
            _ => command,
        },
        ("go", Some("stairs")) => {
            Command::new("go").noun(if leads_down(game) { "down" } else { "up" })
        }
        _ => command,
    }
}

pub fn read(game: &Shoe, command: &Command) -> Option<Request<Action, Lookup>> {
    let object = command.object();
    Some(Request::Act(match command.verb.as_str() {
        "go" if object == Some(ANY_DOG) => match dogs_bed(game) {
            Some(bed) => Action::Go(Way::To(bed)),
            None => return Some(Request::Ask(Lookup::Dog)),
        },
        "go" => Action::Go(match object? {
            "stairs" if leads_down(game) => Way::Down,
            "up" | "stairs" => Way::Up,
            "down" => Way::Down,
            "bin" => Way::To(game.nearest_bin()),
            "back" => Way::Back,
            other => (game.house.find(other).map(Way::To))
                .or(other.parse().ok().map(Way::Compass))
                .unwrap_or(Way::Unknown),
        }),
        "search" => Action::Search(match object {
            None => Where::Next,
            Some(Command::ALL) => Where::Everywhere,
            Some(id) => place(game, id)?,
        }),
        "pet" if game.visit == DogVisit::Petted => return Some(Request::Ask(Lookup::PetAgain)),
        "pet" => Action::Pet(command.object_as()),
        "take" => Action::Take(command.object_as()),
        "bin" => command.object_as().map_or(Action::BinAll, Action::Bin),
        "ask" if game.case.is_some() => return Some(ask(game, command)),
        _ => return lookup(game, command).map(Request::Ask),
    }))
}

/// Where she naps, if that is in another room.
fn dogs_bed(game: &Shoe) -> Option<Room> {
    match game.case.as_ref()?.twist {
        Twist::Nap(bed) if bed != game.room => Some(bed),
        _ => None,
    }
}

/// Whether the nearest stairs do.
fn leads_down(game: &Shoe) -> bool {
    let storey = game.storey(game.room);
    let beyond = game.house.nearest(game.room, |room| game.storey(room) != storey);
    beyond.is_some_and(|room| game.storey(room) < storey)
}

/// A pantry may be both a room and a hiding place: whichever is at hand is meant.
fn place(game: &Shoe, id: &str) -> Option<Where> {
    match (Spot::find(&game.house, id, game.room), game.house.find(id)) {
        (Some(spot), room) if room.is_none() || spot.room == game.room => Some(Where::At(spot)),
        (_, room) => room.map(Where::In),
    }
}

fn ask(game: &Shoe, command: &Command) -> Request<Action, Lookup> {
    let recalled = |query| game.case.as_ref()?.recall(query);
    Request::Ask(match asked(game, command)[..] {
        [] if command.terms.is_empty() => Lookup::DogQuestions,
        [] => Lookup::Puzzled,
        [(query, hoping)] => match recalled(query) {
            Some(answer) => Lookup::Recall(answer, answer.is_yes == hoping),
            None => return Request::Act(Action::Ask { query, hoping }),
        },
        [(one, _), (other, _), ..] => Lookup::Torn(one, other),
    })
}

fn lookup(game: &Shoe, command: &Command) -> Option<Lookup> {
    let rooms_with = |feature, is_present| Lookup::RoomsWith(Clue { feature, is_present });
    Some(match (command.verb.as_str(), command.object()) {
        ("clues", _) => Lookup::Clues,
        ("rooms-with", Some("bin")) => Lookup::RoomsWithBins,
        ("rooms-with", Some(way @ ("up" | "down"))) => rooms_with(Feature::Upstairs, way == "up"),
        ("rooms" | "rooms-with", _) => {
            command.object_as().map_or(Lookup::Rooms, Lookup::RoomsWhere)
        }
        ("been", _) => Lookup::Been(command.object().and_then(|id| game.house.find(id))),
        ("questions", _) if game.case.is_some() => Lookup::DogQuestions,
        ("room-numbers", _) if game.case.is_some() => Lookup::RoomNumbers,
        ("trail", _) => Lookup::Trail,
        ("toys", _) => Lookup::Toys,
        ("wait-for", _) => Lookup::Idle,
        _ => return None,
    })
}
