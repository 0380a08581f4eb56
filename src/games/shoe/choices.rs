//! The numbered options, and the nouns at hand.

use strum::VariantArray;

use super::narration::names::Named;
use super::rules::{Room, Shoe, Toy, Visit};
use crate::engine::Routine::Habit;
use crate::engine::{Choice, Command, Line, ids};

/// Options 1 to 4 are search, pet, take and bin, in every room.
const FIRST_EXIT: u32 = 5;
/// With both hands full, 4 bins both toys; these bin one.
const FIRST_SINGLE_TOY: u32 = 21;

pub fn all(game: &Shoe) -> Vec<Choice> {
    let mut choices = Vec::new();
    if !game.is_found() && game.unsearched(game.room).next().is_some() {
        choices.push(Choice::new(
            1,
            Command::new("search"),
            Line::new("shoe-choice-search").routine(Habit("search")),
        ));
    }
    if game.visit == Visit::Hopeful {
        let label = Line::new("shoe-choice-pet").with("dog", game.dog.name()).routine(Habit("pet"));
        choices.push(Choice::new(2, Command::new("pet"), label));
    }
    if let Some(toy) = game.toy_here() {
        let label = Line::new("shoe-choice-take").with("toy", toy.name()).routine(Habit("take"));
        choices.push(Choice::new(3, Command::new("take").noun(toy), label));
    }
    let bin = |number, toy: Toy| {
        let label = Line::new("shoe-choice-bin").with("toy", toy.name()).routine(Habit("bin"));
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
    let spots = || ids(game.room.spots().map(|spot| spot.id));
    match verb {
        "go" => ids(game.room.exits()),
        "take" => ids(game.toy_here()),
        "bin" => ids(&game.carrying),
        "search" => [spots(), ids([game.room])].concat(),
        _ => [spots(), ids([game.room]), ids(game.toy_here()), ids(&game.carrying)].concat(),
    }
}
