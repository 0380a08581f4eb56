//! The numbered options, and the nouns at hand.

use itertools::Itertools;
use strum::VariantArray;

use super::query::query_command;
use super::rules::{Case, DogVisit, Query, Room, Shoe, Spot, Toy};
use crate::engine::Routine::Habit;
use crate::engine::{Choice, Command, Group, Line, ids};
use crate::games::house::{Place, Trait};

/// Options 1 to 4 are search, pet, take and bin, in every room.
const FIRST_EXIT: u32 = 5;
/// With both hands full, 4 bins both toys; these bin one.
const FIRST_SINGLE_TOY: u32 = 21;
const QUESTIONS: u32 = 30;
const FIRST_SPOT: u32 = 31;
const FIRST_TRAIT: u32 = 41;
const QUESTION_NUMBERS: u32 = 99;
const ROOM_NUMBERS: u32 = 100;
const FIRST_NEAR: u32 = 101;
const FROM_NEAR_TO_IN: u32 = 100;
/// For a room with more than 16 doors.
const FIRST_EXTRA_EXIT: u32 = 301;

/// The first few of these that are open are listed. The order never follows the answers, as that
/// would be reasoning for the player.
pub const USUAL: [Query; 7] = [
    Query::Is(Trait::Upstairs),
    Query::Is(Trait::Daylight),
    Query::Hides(Place::Inside),
    Query::Is(Trait::Water),
    Query::Is(Trait::Smell),
    Query::Is(Trait::Carpet),
    Query::Hides(Place::Under),
];
const MOST_LISTED: usize = 3;

pub fn all(game: &Shoe) -> Vec<Choice> {
    let mut choices = read_out(game);
    let Some(case) = game.open_case() else { return choices };
    choices.extend(spots(game).into_iter().map(|it| it.within(Group::Named("places"))));
    let can_ask = case.treats > 0 && case.answers_in(game.room);
    let group = can_ask.then_some(Group::Under(QUESTIONS));
    choices.push(Choice { group, ..room_numbers().unlisted() });
    if can_ask {
        choices.push(question_numbers().unlisted());
        let open = questions(game, case);
        let usual = USUAL.iter().filter(|usual| open.iter().any(|(query, _)| query == *usual));
        let listed: Vec<_> = usual.take(MOST_LISTED).collect();
        choices.extend(open.into_iter().map(|(query, it)| it.listed_if(listed.contains(&&query))));
    }
    choices
}

/// Those that are told on arrival.
pub fn read_out(game: &Shoe) -> Vec<Choice> {
    let mut choices = Vec::new();
    if !game.is_found() && !game.is_searched_out(game.room) {
        choices.push(Choice::new(1, Command::new("search"), label("search")));
    }
    if game.visit == DogVisit::Hopeful {
        let label = label("pet").with("dog", game.dog_name());
        choices.push(Choice::new(2, Command::new("pet"), label));
    }
    choices.extend(game.toy_here().map(|toy| with_toy(3, "take", toy)));
    match game.carrying.as_slice() {
        _ if !game.has_bin(game.room) => {}
        [] => {}
        [toy] => choices.push(with_toy(4, "bin", *toy)),
        held => {
            let both = Command::new("bin").noun(Command::ALL);
            choices.push(Choice::new(4, both, Line::new("shoe-choice-bin-both")));
            let toys =
                (FIRST_SINGLE_TOY..).zip(Toy::VARIANTS).filter(|(_, toy)| held.contains(toy));
            choices.extend(toys.map(|(number, toy)| with_toy(number, "bin", *toy).unlisted()));
        }
    }
    choices.extend(exits(game));
    if game.open_case().is_some_and(|case| case.treats > 0) {
        let label = Line::new("ask-choice-questions");
        choices.push(Choice::new(QUESTIONS, Command::new("questions"), label));
    }
    choices
}

fn label(verb: &'static str) -> Line {
    Line::new(format!("shoe-choice-{verb}")).routine(Habit(verb))
}

fn with_toy(number: u32, verb: &'static str, toy: Toy) -> Choice {
    Choice::new(number, Command::new(verb).noun(toy), label(verb).with("toy", toy.name()))
}

pub fn exits(game: &Shoe) -> Vec<Choice> {
    let numbers = (FIRST_EXIT..FIRST_SINGLE_TOY).chain(FIRST_EXTRA_EXIT..);
    let exit = |(number, &room)| Choice::new(number, game.house.go(room), game.house.name(room));
    numbers.zip(game.house.exits(game.room)).map(exit).collect()
}

/// The places here that have not been tried.
pub fn spots(game: &Shoe) -> Vec<Choice> {
    let numbered = (FIRST_SPOT..).zip(Spot::all_in(&game.house, game.room));
    let open = numbered.filter(|(_, spot)| !game.searched.contains(spot));
    let search = |spot: Spot| Command::new("search").noun(spot.id);
    open.map(|(number, spot)| Choice::new(number, search(spot), spot.name())).collect()
}

/// Those that she has not answered, and could.
pub fn questions(game: &Shoe, case: &Case) -> Vec<(Query, Choice)> {
    let numbered = (FIRST_TRAIT..).zip(Query::all(&game.house));
    let open =
        numbered.filter(|(_, query)| case.recall(*query).is_none() && game.is_askable(*query));
    let choice = |(next, query)| {
        let (number, under) = match query {
            Query::Near(room) => (near_number(room), ROOM_NUMBERS),
            Query::In(room) => (near_number(room) + FROM_NEAR_TO_IN, ROOM_NUMBERS),
            Query::Is(_) | Query::Hides(_) | Query::Either(..) => (next, QUESTIONS),
        };
        let choice = Choice::new(number, query_command(&game.house, query), game.question(query));
        (query, choice.within(Group::Under(under)))
    };
    open.map(choice).collect()
}

pub fn room_numbers() -> Choice {
    Choice::new(ROOM_NUMBERS, Command::new("room-numbers"), Line::new("ask-choice-room-numbers"))
}

pub fn question_numbers() -> Choice {
    let label = Line::new("ask-choice-question-numbers");
    Choice::new(QUESTION_NUMBERS, Command::new("question-numbers"), label)
}

pub fn near_number(Room(index): Room) -> u32 {
    FIRST_NEAR + index as u32
}

/// Hearts and tidying come first, then a look, and then the rooms that have not been seen.
/// While the dog can be asked, a question takes the place of the look.
pub fn likeliest(game: &Shoe) -> Vec<Command> {
    let is_new = |room: &&Room| !game.visited.contains(room);
    let is_back = |room: &&Room| game.came_from == Some(**room);
    let exits = game.house.exits(game.room).iter();
    let exits = exits.sorted_by_key(|room| (is_back(room), !is_new(room)));
    let exits = exits.map(|room| game.house.go(*room));
    let all = all(game);
    let with = |verb| all.iter().filter(move |it| it.listed && it.command.verb == verb);
    let is_open = |spot: Spot| !game.searched.contains(&spot) && game.could_hide(spot);
    let is_worth_a_look = with("ask").next().is_none()
        && game.is_possible(game.room)
        && Spot::all_in(&game.house, game.room).any(is_open);
    let first = with("pet").chain(with("bin")).chain(with("search").filter(|_| is_worth_a_look));
    let first = first.chain(with("take")).chain(with("ask").take(1));
    first.map(|choice| choice.command.clone()).chain(exits).collect()
}

pub fn at_hand(game: &Shoe, verb: &str) -> Vec<String> {
    let spots = || ids(Spot::all_in(&game.house, game.room).map(|spot| spot.id));
    let here = game.house.ids([&game.room]);
    match verb {
        "go" => game.house.ids(game.house.exits(game.room)),
        "take" => ids(game.toy_here()),
        "bin" => ids(&game.carrying),
        "search" => [spots(), here].concat(),
        _ => [spots(), here, ids(game.toy_here()), ids(&game.carrying)].concat(),
    }
}
