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
        Nudge::Firm if !game.is_found() => out.say(nearest(game, |room| game.is_possible(room))),
        Nudge::Firm | Nudge::Answer => propose(best_choice(game), out),
    }
}

pub fn nearest(game: &Shoe, fits: impl Fn(Room) -> bool) -> Line {
    let nearest = game.house.nearest(game.room, fits).unwrap_or(game.room);
    game.house.about("shoe-hint-nearest", nearest).with("here", nearest == game.room)
}

pub fn propose(choice: Option<Choice>, out: &mut Narration) {
    if let Some(Choice { number, label, command, .. }) = choice {
        out.ask(Line::new("shoe-hint-answer").with("number", number).with("label", label), command);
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
    let way = game.house.way_to(game.room, is_goal)?;
    let onward = way.get(1).map_or(Command::new("search"), |next| game.house.go(*next));
    choices.iter().find(is_wise).or(choices.iter().find(|choice| choice.command == onward)).cloned()
}
