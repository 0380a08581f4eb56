//! What can be typed, and the numbers that stand for it.

use strum::VariantArray;

use super::house::{Item, Room, Scenery};
use super::names::Named;
use super::position::{Move, Position};
use super::questions::Question;
use super::rules::Action;
use crate::engine::{Choice, Command, Direction, Grammar, Kind, Line, Object, Request, Verb};

pub const BACK: &str = "back";
/// The front door, and what lies beyond it.
pub const OUT: &str = "out";
pub const HIM: &str = "him";

const ROOM: Kind = Kind("room");
const WAY: Kind = Kind("way");
const ITEM: Kind = Kind("item");
const SCENERY: Kind = Kind("scenery");
const MAN: Kind = Kind("man");

const VERBS: &[Verb] = &[
    Verb::costly("go", Object::Needed(&[Direction::KIND, ROOM, WAY])),
    Verb::costly("take", Object::AtHand(&[ITEM, SCENERY])),
    Verb::costly("hide", Object::None).about(&[SCENERY, MAN]),
    Verb::costly("noise", Object::None).about(&[SCENERY, MAN]),
    Verb::costly("wait", Object::None).about(&[MAN]),
    Verb::free("listen", Object::None).about(&[MAN]),
];

pub fn grammar() -> Grammar {
    Grammar::new(VERBS)
        .nouns(ROOM, Room::VARIANTS)
        .nouns(WAY, [BACK, OUT])
        .nouns(ITEM, Item::VARIANTS)
        .nouns(SCENERY, Scenery::VARIANTS)
        .nouns(MAN, [HIM])
        .bare(Direction::KIND, "go")
        .bare(ROOM, "go")
        .bare(WAY, "go")
        .bare(ITEM, "take")
        .bare(SCENERY, "examine")
        .bare(MAN, "examine")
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
        ("wait", _) if position.hunter.is_some() => Action::Make(Move::Wait),
        ("listen", _) => return Some(Request::Ask(Question::Listen)),
        _ => return None,
    };
    Some(Request::Act(action))
}

pub fn choices(position: &Position) -> Vec<Choice> {
    if position.ending.is_some() {
        return Vec::new();
    }
    let is_free = !position.is_pinned();
    let offer = |number, (command, label), is_listed: bool| {
        let choice = Choice::new(number, command, label);
        if is_listed { choice } else { choice.unlisted() }
    };
    let step = |number, direction| {
        let is_open = is_free && position.room.beyond(direction).is_some();
        offer(number, wording(Move::Step(direction)), is_open)
    };
    let item = position.item_in(position.room);
    let mut choices = vec![
        step(1, Direction::North),
        step(2, Direction::South),
        step(3, Direction::East),
        step(4, Direction::West),
        offer(5, taking(item), is_free && item.is_some()),
        offer(6, wording(Move::Out), is_free && position.room == Room::Foyer),
    ];
    if position.hunter.is_some() {
        choices.extend([
            offer(7, wording(Move::Hide), !position.hidden),
            offer(8, wording(Move::Noise), is_free),
            offer(9, wording(Move::Wait), true),
        ]);
    }
    choices
}

pub fn at_hand(position: &Position, verb: &str) -> Vec<String> {
    let room = position.room;
    let item = position.item_in(room);
    let scenery = Scenery::VARIANTS.iter().filter(|scenery| scenery.room() == Some(room));
    let nouns: Vec<&str> = match verb {
        "take" => item.iter().map(AsRef::as_ref).collect(),
        "go" => room.exits().iter().map(|(_, beyond)| beyond.as_ref()).collect(),
        _ => item.iter().map(AsRef::as_ref).chain(scenery.map(AsRef::as_ref)).collect(),
    };
    nouns.into_iter().map(str::to_owned).collect()
}

/// A move's command, and what to type for it.
pub fn wording(chosen: Move) -> (Command, Line) {
    match chosen {
        Move::Step(direction) => (go(direction), direction.name()),
        Move::Out => (go(OUT), Line::new("escape-choice-out")),
        Move::Hide => (Command::new("hide"), Line::new("escape-choice-hide")),
        Move::Noise => (Command::new("noise"), Line::new("escape-choice-noise")),
        Move::Wait => (Command::new("wait"), Line::new("escape-choice-wait")),
    }
}

pub fn taking(item: Option<Item>) -> (Command, Line) {
    let take = Command::new("take");
    match item {
        Some(item) => (take.noun(item), Line::new("escape-choice-take").with("item", item.name())),
        None => (take, Line::new("escape-choice-take-any")),
    }
}

pub fn go(place: impl AsRef<str>) -> Command {
    Command::new("go").noun(place)
}
