//! Telling a room: what is in it, and what can be done there.

use std::borrow::Cow;

use super::super::choices;
use super::super::rules::{DogVisit, Room, Shoe, Spot};
use crate::engine::{Arg, Choice, Detail, Line, Narration, Tone};
use crate::games::house::RoomKind;

impl Shoe {
    /// A line that may speak of the dog.
    pub fn line(&self, id: impl Into<Cow<'static, str>>) -> Line {
        Line::new(id).with("dog", self.dog_name())
    }

    pub(super) fn way_to_bin(&self) -> Line {
        match self.has_bin(self.room) {
            true => Line::new("shoe-bin-here"),
            false => self.house.about("shoe-nearest-bin", self.nearest_bin()),
        }
    }
}

/// The room and all that is in it.
pub fn describe(game: &Shoe, description: Detail, spots: Detail, out: &mut Narration) {
    out.say(game.house.about("shoe-here", game.room).tone(Tone::Heading));
    out.say(about(game, game.room).detail(description));
    let unsearched: Vec<Line> = game.unsearched(game.room).map(Spot::name).collect();
    let prospect = match unsearched.is_empty() {
        true => Line::new("shoe-searched-here"),
        false if !game.is_possible(game.room) => Line::new("shoe-ruled-out"),
        false if game.case.is_some() => numbered_spots(game).detail(description),
        false => Line::new("shoe-spots").with("spots", Arg::or(unsearched)).detail(spots),
    };
    out.lines.extend(Some(prospect).filter(|_| !game.is_found()));
    if let Some(toy) = game.toy_here() {
        out.say(Line::new("shoe-toy-here").with("toy", toy.name()));
        out.say(Line::new("shoe-toy-warning").detail(Detail::Newcomer));
    }
    match game.visit {
        DogVisit::Away => {}
        // On a case she is always at your heel, which is no news.
        _ if game.case.as_ref().is_some_and(|case| case.bed() != Some(game.room)) => {}
        _ if game.case.is_some() => out.say(game.line("ask-napping")),
        DogVisit::Hopeful => out.say(game.line("shoe-dog-here")),
        DogVisit::Petted => out.say(game.line("shoe-dog-content")),
    }
    if game.has_bin(game.room) {
        let detail = if game.carrying.is_empty() { description } else { Detail::Essential };
        out.remind(Line::new("shoe-bin-here").detail(detail));
    }
}

pub fn about(game: &Shoe, room: Room) -> Line {
    let climbs = |next: &Room| game.storey(*next) > game.storey(room);
    match game.house[room].kind {
        RoomKind::Foyer if !game.house.exits(room).iter().any(climbs) => {
            Line::new("house-foyer-without-stairs")
        }
        kind => Line::new(format!("shoe-about-{}", kind.as_ref())),
    }
}

pub fn numbered_spots(game: &Shoe) -> Line {
    Line::new("ask-spots").with("spots", Choice::numbered(&choices::spots(game)))
}

pub fn offer_choices(game: &Shoe, out: &mut Narration) {
    out.say(Choice::announce(&choices::read_out(game)).detail(Detail::Normal));
}

pub fn exits(game: &Shoe) -> Line {
    let exits = Choice::numbered(&choices::exits(game));
    Line::new("shoe-exits").with("exits", exits).tone(Tone::Prompt)
}
