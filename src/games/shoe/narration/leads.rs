//! What `ask` answers differently. It reasons for the player only when asked to.

use itertools::Itertools;

use super::super::choices;
use super::super::query::query_command;
use super::super::rules::{Action, Case, Room, Shoe, Spot, Way, Where, advice};
use super::scene::{about, numbered_spots, offer_choices};
use super::{case, hints};
use crate::engine::{Arg, Command, Line, Narration, Nudge, Topic};

/// So few are named, and not just counted.
const FEW_PLACES: usize = 3;
const FEW_ROOMS: usize = 5;

/// Returns whether it had an answer of its own.
pub fn tell(game: &Shoe, own: &Case, topic: Topic, out: &mut Narration) -> bool {
    match topic {
        Topic::Hint(Nudge::Answer) => name_move(game, own, out),
        Topic::Examine("par") => out.say(Line::new("ask-term-par")),
        _ if game.is_found() => return false,
        Topic::Hint(Nudge::Gentle) => out.say(what_fits(game, own, FEW_ROOMS)),
        Topic::Hint(Nudge::Firm) => out.say(next_lead(game, own)),
        Topic::Goal => {
            out.say(Line::new("shoe-goal").with("found", false));
            out.say(case::twist(game, own));
        }
        Topic::Help => {
            out.say(game.line("ask-help"));
            out.lines.extend(game.unsearched(game.room).next().map(|_| numbered_spots(game)));
            offer_choices(game, out);
        }
        _ => return false,
    }
    true
}

/// Another room, as if the player stood in it.
pub fn survey(game: &Shoe, room: Room, out: &mut Narration) {
    let house = &game.house;
    out.say(about(game, room));
    let rooms = Arg::and(house.names(house.exits(room).iter().copied()));
    out.say(Line::new("ask-survey").with("storey", house.storey_name(room)).with("rooms", rooms));
    let spots = Arg::or(Spot::all_in(house, room).map(Spot::name));
    out.say(Line::new("shoe-spots").with("spots", spots));
}

/// More than `most_named` rooms are only counted.
pub fn what_fits(game: &Shoe, own: &Case, most_named: usize) -> Line {
    let places = advice::places(&advice::theories(game, own));
    let rooms: Vec<Room> = places.iter().map(|spot| spot.room).dedup().collect();
    let place = |spot: &Spot| game.house.about("ask-place", spot.room).with("spot", spot.name());
    match (places.len(), rooms.len()) {
        (..=FEW_PLACES, _) => {
            Line::new("ask-hint-places").with("places", Arg::or(places.iter().map(place)))
        }
        (_, count) if count <= most_named => hints::named(game, &rooms),
        (_, count) => Line::new("ask-hint-halve").with("count", count),
    }
}

fn next_lead(game: &Shoe, own: &Case) -> Line {
    let theories = advice::theories(game, own);
    match advice::best_question(game, own, &theories).filter(|_| own.treats > 0) {
        Some(query) => Line::new("ask-hint-question").with("question", game.question(query)),
        None => hints::nearest(game, |room| theories.iter().any(|(spot, _)| spot.room == room)),
    }
}

fn name_move(game: &Shoe, own: &Case, out: &mut Narration) {
    let wanted = match advice::hinted(game, own) {
        Action::Go(Way::To(room)) => game.house.go(room),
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
    hints::propose(choices::all(game).into_iter().find(|choice| is_it(&choice.command)), out);
}
