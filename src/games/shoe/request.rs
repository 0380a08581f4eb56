//! Canonical commands, read as actions and lookups.

use super::grammar::ANY_DOG;
use super::query::{NOT, asked, lacked, query_command};
use super::rules::{Action, Answer, Clue, DogVisit, Query, Refusal, Room, Shoe, Spot, Where};
use crate::engine::{Command, Line, Request, Term};
use crate::games::house::{RoomKind, Trait};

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
    QuestionNumbers,
    RoomNumbers,
    /// She has answered it before, and whether one bark would be the answer now.
    Recall(Answer, bool),
    /// Two questions in one.
    Torn(Query, Query),
    /// A question to the dog about nothing that she knows.
    Puzzled,
    Lacked(RoomKind),
    Between(Room, Room),
    Room(Room),
}

pub fn canonical(game: &Shoe, command: Command) -> Command {
    match (command.verb.as_str(), command.object()) {
        ("rooms-with", None) => Command::new("rooms"),
        ("wait-for", _) => Command::new("wait"),
        ("go", Some(place)) => match plain_place(game, place) {
            ANY_DOG if place == ANY_DOG => Command::new("examine").noun(ANY_DOG),
            plain if plain == place => command,
            plain => Command::new("go").noun(plain),
        },
        ("pet", _) => Command::new("pet"),
        ("search", Some(id)) if place(game, id) == Some(Where::In(game.room)) => {
            Command::new("search")
        }
        ("ask", _) => match asked(game, &command).as_slice() {
            [(query, hoping)] => {
                let mut plain = query_command(&game.house, *query);
                plain.terms.splice(..0, (!hoping).then(|| Term::Noun(NOT.to_owned())));
                plain
            }
            // Nothing is asked.
            _ => Command::new("questions"),
        },
        ("way", Some(room)) if command.nouns().count() == 1 => Command::new("examine").noun(room),
        _ => command,
    }
}

/// A question for the dog, as she would be asked it.
pub fn wording(game: &Shoe, command: &Command) -> Option<Line> {
    let asked = (command.verb == "ask").then(|| asked(game, command))?;
    Some(asked.first().map_or(Line::new("ask-choice-questions"), |it| game.question(it.0)))
}

pub fn read(game: &Shoe, command: &Command) -> Option<Request<Action, Lookup>> {
    let object = command.object();
    Some(Request::Act(match command.verb.as_str() {
        "go" => match plain_place(game, object?) {
            ANY_DOG if object == Some(ANY_DOG) => return Some(Request::Ask(Lookup::Dog)),
            place => Action::Go(destination(game, place)),
        },
        "search" => Action::Search(match object {
            None => Where::Next,
            Some(Command::ALL) => Where::Everywhere,
            Some(id) => place(game, id)?,
        }),
        "pet" if game.visit == DogVisit::Petted => return Some(Request::Ask(Lookup::PetAgain)),
        "pet" => Action::Pet(command.object_as()),
        "take" => Action::Take(command.object_as()),
        "bin" => command.object_as().map_or(Action::BinAll, Action::Bin),
        "ask" | "way" if let Some(kind) = lacked(&game.house, command) => {
            return Some(Request::Ask(Lookup::Lacked(kind)));
        }
        "ask" if game.case.is_some() => return Some(ask(game, command)),
        _ => return lookup(game, command).map(Request::Ask),
    }))
}

/// The room or the way that the bin, the stairs or a napping dog stands for.
fn plain_place<'a>(game: &'a Shoe, place: &'a str) -> &'a str {
    let (house, here) = (&game.house, game.room);
    let is_lower = |room| game.storey(room) < game.storey(here);
    match (place, game.case.as_ref().and_then(|case| case.bed())) {
        ("bin", _) => house.id(game.nearest_bin()),
        ("stairs", _) if house.across_stairs(here, i32::ne).is_some_and(is_lower) => "down",
        ("stairs", _) => "up",
        (ANY_DOG, Some(bed)) if bed != here => house.id(bed),
        _ => place,
    }
}

pub fn destination(game: &Shoe, place: &str) -> Result<Room, Refusal> {
    let (house, here) = (&game.house, game.room);
    let no_further = |is_there| if is_there { Refusal::AlreadyOnStorey } else { Refusal::NoStairs };
    let by_compass = || house.beyond(here, place.parse().ok()?);
    match place {
        "up" => house.across_stairs(here, i32::gt).ok_or(no_further(game.storey(here) > 0)),
        "down" => house.across_stairs(here, i32::lt).ok_or(no_further(game.storey(here) == 0)),
        "back" => game.came_from.ok_or(Refusal::NoWayBack),
        _ => house.find(place).or_else(by_compass).ok_or(Refusal::NoCompass),
    }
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
        ("rooms-with", Some(way @ ("up" | "down"))) => rooms_with(Trait::Upstairs, way == "up"),
        ("rooms" | "rooms-with", _) => {
            command.object_as().map_or(Lookup::Rooms, |feature| rooms_with(feature, true))
        }
        ("been", _) => Lookup::Been(command.object().and_then(|id| game.house.find(id))),
        ("questions", _) if game.case.is_some() => Lookup::DogQuestions,
        ("question-numbers", _) if game.case.is_some() => Lookup::QuestionNumbers,
        ("room-numbers", _) if game.case.is_some() => Lookup::RoomNumbers,
        ("way", _) => {
            match Vec::from_iter(command.nouns().filter_map(|id| game.house.find(id)))[..] {
                [one, other, ..] if one != other => Lookup::Between(one, other),
                [room, ..] => Lookup::Room(room),
                [] => Lookup::Room(game.room),
            }
        }
        ("trail", _) => Lookup::Trail,
        ("toys", _) => Lookup::Toys,
        ("wait-for", _) => Lookup::Idle,
        _ => return None,
    })
}
