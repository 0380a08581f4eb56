//! Hints. They use only what the player could know, so a hinted round can still set a score.

use super::super::choices;
use super::super::rules::{DogVisit, HANDS, Room, Shoe};
use crate::engine::{Arg, Choice, Command, Line, Narration, Nudge};

/// After a clue, so few rooms are named and not just counted.
const FEW_ROOMS: usize = 3;

pub fn hint(game: &Shoe, nudge: Nudge, out: &mut Narration) {
    let possible = game.possible_rooms();
    match nudge {
        Nudge::Gentle if game.is_found() => {
            out.say(Line::new("shoe-hands-first"));
            out.remind(game.way_to_bin());
        }
        Nudge::Gentle if !game.clues.is_empty() || possible.len() <= FEW_ROOMS => {
            out.say(named(game, &possible))
        }
        Nudge::Gentle => out.say(game.line("shoe-hint").with("clues", game.has_clues_to_come())),
        Nudge::Firm if !game.is_found() => {
            let nearest =
                game.house.nearest(game.room, |room| game.is_possible(room)).unwrap_or(game.room);
            out.say(
                Line::new("shoe-hint-nearest")
                    .with("room", game.house.name(nearest))
                    .with("here", nearest == game.room),
            );
        }
        Nudge::Firm | Nudge::Answer => {
            if let Some(choice) = best_choice(game) {
                let line = Line::new("shoe-hint-answer").with("number", choice.number);
                out.ask(line.with("label", choice.label), choice.command);
            }
        }
    }
}

pub fn rooms_left(game: &Shoe) -> Line {
    match game.possible_rooms() {
        few if (1..=FEW_ROOMS).contains(&few.len()) => named(game, &few),
        many => Line::new("shoe-rooms-fit").with("count", many.len()),
    }
}

pub fn named(game: &Shoe, rooms: &[Room]) -> Line {
    let names = Arg::or(game.house.names(rooms.iter().copied()));
    Line::new("shoe-rooms-possible").with("rooms", names).with("count", rooms.len())
}

/// A sound next step. Following it always wins.
pub fn best_choice(game: &Shoe) -> Option<Choice> {
    let choices = choices::all(game);
    let is_wise = |choice: &&Choice| match choice.command.verb.as_str() {
        "pet" => game.visit == DogVisit::Hopeful,
        "bin" => true,
        "take" => game.has_bin(game.room) && game.carrying.len() < HANDS,
        _ => false,
    };
    let is_goal =
        |room: Room| if game.is_found() { game.has_bin(room) } else { game.is_possible(room) };
    let onward = match game.house.way_to(game.room, is_goal)?.get(1) {
        Some(next) => Command::new("go").noun(game.house.id(*next)),
        None => Command::new("search"),
    };
    choices.iter().find(is_wise).or(choices.iter().find(|choice| choice.command == onward)).cloned()
}
