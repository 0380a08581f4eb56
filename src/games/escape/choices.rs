//! The numbered options, and the nouns at hand.

use super::grammar::OUT;
use super::narration::names::Named;
use super::request::go;
use super::rules::{Item, Mode, Move, Position, Room, Scenery};
use crate::engine::Routine::Habit;
use crate::engine::{Choice, Command, Direction, Line, ids};

pub fn all(position: &Position) -> Vec<Choice> {
    if position.ending.is_some() {
        return Vec::new();
    }
    let is_free = !position.is_pinned();
    let offer =
        |number, (command, label), listed| Choice::new(number, command, label).listed_if(listed);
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
    if position.mode() == Mode::Hunted {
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
    let scenery = Scenery::all().filter(|it| it.room == Some(room)).map(|it| it.id);
    match verb {
        "take" => ids(item),
        "go" => ids(room.neighbours()),
        _ => [ids(item), ids(scenery)].concat(),
    }
}

/// A move's command, and what to type for it.
pub fn wording(chosen: Move) -> (Command, Line) {
    let habit = |verb| {
        (Command::new(verb), Line::new(format!("escape-choice-{verb}")).routine(Habit(verb)))
    };
    match chosen {
        Move::Step(direction) => (go(direction), direction.name()),
        Move::Out => (go(OUT), Line::new("escape-choice-out")),
        Move::Hide => habit("hide"),
        Move::Noise => habit("noise"),
        Move::Wait => habit("wait"),
    }
}

pub fn taking(item: Option<Item>) -> (Command, Line) {
    let take = Command::new("take");
    let Some(item) = item else { return (take, Line::new("escape-choice-take-any")) };
    let label = Line::new("escape-choice-take").with("item", item.name());
    (take.noun(item), label.routine(Habit("take")))
}
