//! Telling a room: what is in it, and what can be done there.

use super::super::choices;
use super::super::rules::{Shoe, Spot, Visit};
use super::names::Named;
use crate::engine::{Arg, Choice, Detail, Line, Narration, Tone};

impl Shoe {
    /// A line that may speak of the dog.
    pub(super) fn line(&self, id: &'static str) -> Line {
        Line::new(id).with("dog", self.dog.name())
    }

    pub(super) fn way_to_bin(&self) -> Line {
        match self.room.has_bin() {
            true => Line::new("shoe-bin-here"),
            false => Line::new("shoe-nearest-bin").with("room", self.nearest_bin().name()),
        }
    }
}

/// The room and all that is in it.
pub fn describe(game: &Shoe, description: Detail, spots: Detail, out: &mut Narration) {
    out.say(Line::new("shoe-here").with("room", game.room.name()).tone(Tone::Heading));
    out.say(Line::new(format!("shoe-about-{}", game.room.as_ref())).detail(description));
    let unsearched: Vec<Line> = game.unsearched(game.room).map(Spot::name).collect();
    let prospect = match unsearched.is_empty() {
        true => Line::new("shoe-searched-here"),
        false if !game.is_possible(game.room) => Line::new("shoe-ruled-out"),
        false => Line::new("shoe-spots").with("spots", Arg::or(unsearched)).detail(spots),
    };
    out.lines.extend(Some(prospect).filter(|_| !game.is_found()));
    if let Some(toy) = game.toy_here() {
        out.say(Line::new("shoe-toy-here").with("toy", toy.name()));
        out.say(Line::new("shoe-toy-warning").detail(Detail::Newcomer));
    }
    match game.visit {
        Visit::Away => {}
        Visit::Hopeful => out.say(game.line("shoe-dog-here")),
        Visit::Petted => out.say(game.line("shoe-dog-content")),
    }
    if game.room.has_bin() {
        let detail = if game.carrying.is_empty() { description } else { Detail::Essential };
        out.say(Line::new("shoe-bin-here").detail(detail));
    }
}

pub fn offer_choices(game: &Shoe, out: &mut Narration) {
    out.say(Choice::announce(&choices::all(game)).detail(Detail::Normal));
}

pub fn exits(game: &Shoe) -> Line {
    Line::new("shoe-exits")
        .with("exits", Choice::numbered(&choices::exits(game)))
        .tone(Tone::Prompt)
}
