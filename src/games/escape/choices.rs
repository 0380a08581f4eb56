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

/// What lies here, the front door once she has everything, and then the ways that she has not come by.
pub fn likeliest(position: &Position) -> Vec<Command> {
    let here = position.room;
    let take = position.item_in(here).map(|item| taking(Some(item)));
    let out = (position.has_everything() && here == Room::Foyer).then(|| making(Move::Out));
    let is_in_danger = position.mode() == Mode::Hunted && position.is_risky(here);
    let stay = is_in_danger.then(|| making(if position.hidden { Move::Wait } else { Move::Hide }));
    let is_wanted = |room: &Room| position.lying.values().any(|it| it == room);
    let onward = [North, South, East, West]
        .into_iter()
        .filter(|way| here.beyond(*way).as_ref().is_some_and(is_wanted));
    let all =
        take.into_iter().chain(out).chain(stay).chain(onward.map(|way| making(Move::Step(way))));
    all.filter(|it| !position.is_pinned() || it.command.verb == "wait")
        .map(|it| it.command)
        .collect()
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
