//! The game's verbs and nouns, and its numbered options.

use strum::VariantArray;

use super::house::{Room, Spot};
use super::questions::Question;
use super::rules::{Action, Way, Where};
use super::state::{Dog, Shoe, Toy, Visit};
use crate::engine::{Choice, Command, Direction, Grammar, Kind, Line, Object, Request, Verb};

const ROOM: Kind = Kind("room");
const WAY: Kind = Kind("way");
const SPOT: Kind = Kind("spot");
const TOY: Kind = Kind("toy");
const DOG: Kind = Kind("dog");
const BIN: Kind = Kind("bin");
const SHOE: Kind = Kind("shoe");

/// Options 1 to 4 are search, pet, take and bin, in every room.
const FIRST_EXIT: u32 = 5;
/// With both hands full, 4 bins both toys; these bin one.
const FIRST_SINGLE_TOY: u32 = 21;

pub fn grammar() -> Grammar {
    Grammar::new(&[
        Verb::costly("go", Object::Needed(&[ROOM, WAY, Direction::KIND])),
        Verb::costly("search", Object::Optional(&[SPOT, ROOM])).about(&[SHOE]).or_all(),
        Verb::costly("take", Object::AtHand(&[TOY])),
        Verb::costly("bin", Object::AtHand(&[TOY])).about(&[BIN]).or_all(),
        Verb::costly("pet", Object::Optional(&[DOG])),
        Verb::free("clues", Object::None),
        Verb::free("rooms", Object::None),
        Verb::free("toys", Object::None),
    ])
    .nouns(ROOM, Room::VARIANTS)
    .nouns(WAY, ["up", "down", "stairs", "back"])
    .nouns(SPOT, Spot::all().map(|spot| spot.id))
    .nouns(TOY, Toy::VARIANTS)
    .nouns(DOG, ["dog"])
    .nouns(DOG, Dog::VARIANTS)
    .nouns(BIN, ["bin"])
    .nouns(SHOE, ["shoe"])
    .bare(ROOM, "go")
    .bare(WAY, "go")
    .bare(Direction::KIND, "go")
    .bare(SPOT, "search")
    .bare(SHOE, "search")
    .bare(TOY, "take")
    .bare(DOG, "pet")
    .bare(BIN, "bin")
    .listener(DOG)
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

pub fn choices(game: &Shoe) -> Vec<Choice> {
    let mut choices = Vec::new();
    if !game.is_found() && game.unsearched(game.room).next().is_some() {
        choices.push(Choice::new(1, Command::new("search"), Line::new("shoe-choice-search")));
    }
    if game.visit == Visit::Hopeful {
        let label = Line::new("shoe-choice-pet").with("dog", game.dog.name());
        choices.push(Choice::new(2, Command::new("pet"), label));
    }
    if let Some(toy) = game.toy_here() {
        let label = Line::new("shoe-choice-take").with("toy", toy.name());
        choices.push(Choice::new(3, Command::new("take").noun(toy), label));
    }
    let bin = |number, toy: Toy| {
        let label = Line::new("shoe-choice-bin").with("toy", toy.name());
        Choice::new(number, Command::new("bin").noun(toy), label)
    };
    match game.carrying.as_slice() {
        _ if !game.room.has_bin() => {}
        [] => {}
        [toy] => choices.push(bin(4, *toy)),
        held => {
            let both = Command::new("bin").noun(Command::ALL);
            choices.push(Choice::new(4, both, Line::new("shoe-choice-bin-both")));
            let toys =
                (FIRST_SINGLE_TOY..).zip(Toy::VARIANTS).filter(|(_, toy)| held.contains(toy));
            choices.extend(toys.map(|(number, toy)| bin(number, *toy).unlisted()));
        }
    }
    choices.extend(exits(game));
    choices
}

pub fn exits(game: &Shoe) -> Vec<Choice> {
    let exit = |(number, room): (u32, &Room)| {
        Choice::new(number, Command::new("go").noun(room), room.name())
    };
    (FIRST_EXIT..).zip(game.room.exits()).map(exit).collect()
}

pub fn at_hand(game: &Shoe, verb: &str) -> Vec<String> {
    fn ids(nouns: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
        nouns.into_iter().map(|noun| noun.as_ref().to_owned()).collect()
    }
    let spots = || ids(game.room.spots().map(|spot| spot.id));
    match verb {
        "go" => ids(game.room.exits()),
        "take" => ids(game.toy_here()),
        "bin" => ids(&game.carrying),
        "search" => [spots(), ids([game.room])].concat(),
        _ => [spots(), ids([game.room]), ids(game.toy_here()), ids(&game.carrying)].concat(),
    }
}

pub fn name(noun: &str) -> Line {
    (noun.parse().ok().map(Room::name))
        .or(noun.parse().ok().map(Toy::name))
        .or(noun.parse().ok().map(Dog::name))
        .or(Spot::find(noun).map(Spot::name))
        .unwrap_or_else(|| Line::new("typed").with("words", noun))
}
