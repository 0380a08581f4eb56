//! The numbered options, and the nouns at hand.

use super::grammar::OUT;
use super::request::go;
use super::rules::{Item, Mode, Move, Position, Room};
use crate::engine::Direction::{East, North, South, West};
use crate::engine::Routine::Habit;
use crate::engine::{Choice, Command, Line, ids};

pub fn all(position: &Position) -> Vec<Choice> {
    if position.ending.is_some() {
        return Vec::new();
    }
    let (room, is_free) = (position.room, !position.is_pinned());
    let step = |way| making(Move::Step(way)).listed_if(is_free && room.beyond(way).is_some());
    let item = position.item_in(room);
    let mut choices = Vec::from([North, South, East, West].map(step));
    choices.push(taking(item).listed_if(is_free && item.is_some()));
    choices.push(making(Move::Out).listed_if(is_free && room == Room::Foyer));
    if position.mode() == Mode::Hunted {
        choices.push(making(Move::Hide).listed_if(!position.hidden));
        choices.push(making(Move::Noise).listed_if(is_free));
        choices.push(making(Move::Wait));
    }
    choices
}

pub fn at_hand(position: &Position, verb: &str) -> Vec<String> {
    let room = position.room;
    match verb {
        "take" => ids(position.item_in(room)),
        "go" => ids(room.neighbours()),
        _ => [ids(position.item_in(room)), ids(room.scenery())].concat(),
    }
}

pub fn making(chosen: Move) -> Choice {
    let habit = |number, verb| Choice::new(number, Command::new(verb), label(verb));
    match chosen {
        Move::Step(way) => Choice::new(1 + way as u32, go(way), way.name()),
        Move::Out => Choice::new(6, go(OUT), Line::new("escape-choice-out")),
        Move::Hide => habit(7, "hide"),
        Move::Noise => habit(8, "noise"),
        Move::Wait => habit(9, "wait"),
    }
}

pub fn taking(item: Option<Item>) -> Choice {
    let take = Command::new("take");
    match item {
        Some(item) => Choice::new(5, take.noun(item), label("take").with("item", item.name())),
        None => Choice::new(5, take, Line::new("escape-choice-take-any")),
    }
}

fn label(verb: &'static str) -> Line {
    Line::new(format!("escape-choice-{verb}")).routine(Habit(verb))
}
