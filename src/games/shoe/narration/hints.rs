//! Hints. They use only what the player could know, so a hinted round can still set a score.

use itertools::Itertools;

use super::super::choices;
use super::super::query::query_command;
use super::super::rules::{Action, Case, HANDS, Room, Shoe, Spot, Where, advice};
use crate::engine::{Arg, Choice, Command, Line, Narration, Nudge};

/// After a clue, so few rooms are named and not just counted.
const FEW_ROOMS: usize = 3;
/// The same on a case, where the game reasons for the player only when asked to.
const FEW_LEADS: usize = 5;
const FEW_PLACES: usize = 3;

pub fn hint(game: &Shoe, nudge: Nudge, out: &mut Narration) {
    let (possible, open_case) = (game.possible_rooms(), game.open_case());
    match nudge {
        Nudge::Gentle if let Some(case) = open_case => out.say(what_fits(game, case, FEW_LEADS)),
        Nudge::Firm if let Some(case) = open_case => next_lead(game, case, out),
        Nudge::Answer if let Some(case) = &game.case => propose(advised(game, case), out),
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

fn nearest(game: &Shoe, fits: impl Fn(Room) -> bool) -> Line {
    let nearest = game.house.nearest(game.room, fits).unwrap_or(game.room);
    game.house.about("shoe-hint-nearest", nearest).with("here", nearest == game.room)
}

fn propose(choice: Option<Choice>, out: &mut Narration) {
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
        "pet" | "bin" => true,
        "take" => game.has_bin(game.room) && game.carrying.len() < HANDS,
        _ => false,
    };
    let is_goal =
        |room: Room| if game.is_found() { game.has_bin(room) } else { game.is_possible(room) };
    let way = game.house.way_to(game.room, is_goal)?;
    let onward = way.get(1).map_or(Command::new("search"), |next| game.house.go(*next));
    choices.iter().find(is_wise).or(choices.iter().find(|choice| choice.command == onward)).cloned()
}

/// More than `most_named` rooms are only counted.
pub fn what_fits(game: &Shoe, case: &Case, most_named: usize) -> Line {
    let places = advice::places(&advice::theories(game, case));
    let rooms: Vec<Room> = places.iter().map(|spot| spot.room).dedup().collect();
    let place = |spot: &Spot| game.house.about("ask-place", spot.room).with("spot", spot.name());
    match (places.len(), rooms.len()) {
        (..=FEW_PLACES, _) => {
            Line::new("ask-hint-places").with("places", Arg::or(places.iter().map(place)))
        }
        (_, count) if count <= most_named => named(game, &rooms),
        (_, count) => Line::new("ask-hint-halve").with("count", count),
    }
}

fn next_lead(game: &Shoe, case: &Case, out: &mut Narration) {
    let theories = advice::theories(game, case);
    match advice::best_question(game, case, &theories).filter(|_| case.treats > 0) {
        Some(query) => {
            let line = Line::new("ask-hint-question").with("question", game.question(query));
            out.ask(line, query_command(&game.house, query));
        }
        None => out.say(nearest(game, |room| theories.iter().any(|(spot, _)| spot.room == room))),
    }
}

fn advised(game: &Shoe, case: &Case) -> Option<Choice> {
    let wanted = match advice::hinted(game, case) {
        Action::Go(Ok(room)) => game.house.go(room),
        Action::Search(Where::At(spot)) => Command::new("search").noun(spot.id),
        Action::Ask { query, .. } => query_command(&game.house, query),
        Action::Go(_) | Action::Search(_) => Command::new("search"),
        Action::Pet(_) => Command::new("pet"),
        Action::Take(_) => Command::new("take"),
        Action::Bin(_) | Action::BinAll => Command::new("bin"),
    };
    let is_it = |command: &Command| {
        *command == wanted || wanted.terms.is_empty() && command.verb == wanted.verb
    };
    choices::all(game).into_iter().find(|choice| is_it(&choice.command))
}
