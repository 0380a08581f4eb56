//! The numbered options, and the nouns at hand.

use strum::VariantArray;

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
    let scenery = Scenery::VARIANTS.iter().filter(|scenery| scenery.room() == Some(room));
    match verb {
        "take" => ids(item),
        "go" => ids(room.neighbours()),
        _ => [ids(item), ids(scenery)].concat(),
    }
}

/// A move's command, and what to type for it.
pub fn wording(chosen: Move) -> (Command, Line) {
    match chosen {
        Move::Step(direction) => (go(direction), direction.name()),
        Move::Out => (go(OUT), Line::new("escape-choice-out")),
        Move::Hide => {
            (Command::new("hide"), Line::new("escape-choice-hide").routine(Habit("hide")))
        }
        Move::Noise => {
            (Command::new("noise"), Line::new("escape-choice-noise").routine(Habit("noise")))
        }
        Move::Wait => {
            (Command::new("wait"), Line::new("escape-choice-wait").routine(Habit("wait")))
        }
    }
}

pub fn taking(item: Option<Item>) -> (Command, Line) {
    let take = Command::new("take");
    match item {
        Some(item) => (
            take.noun(item),
            Line::new("escape-choice-take").with("item", item.name()).routine(Habit("take")),
        ),
        None => (take, Line::new("escape-choice-take-any")),
    }
}
