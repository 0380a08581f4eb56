//! Which room of the house some words mean, if any.

use itertools::Itertools;

use super::super::kind::RoomKind::*;
use super::super::kind::{RoomKind, Trait};
use super::super::plan::Room;
use super::change::{Article, Level, Mention, Unbuilt};
use super::state::Builder;
use crate::engine::as_heard;

/// How well some words fit a room, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// "The bathroom", for an ensuite.
    Family,
    Kind,
    Word,
    Name,
}

impl Builder {
    pub fn has(&self, mention: &Mention) -> bool {
        !matches!(self.find(mention), Err(Unbuilt::Unknown(_)))
    }

    /// Whether the room that is being asked about has a door to it already.
    pub fn leads_to(&self, mention: &Mention) -> bool {
        let ends = self.current().zip(self.find(mention).ok());
        ends.is_some_and(|(from, to)| self.plan.joins(from, to))
    }

    /// The room that is meant by words which can only mean an old one.
    pub(super) fn find(&self, mention: &Mention) -> Result<Room, Unbuilt> {
        let unknown = || Unbuilt::Unknown(mention.said().to_owned());
        if mention.number.is_some() {
            return self.numbered(mention).ok_or_else(unknown);
        }
        let fits = self.rooms().filter_map(|room| Some((room, self.fit(mention, room)?)));
        // A landing is played as a hall, but "the landing" never means the hall.
        let fits = fits.filter(|(_, fit)| !mention.keeps_word || *fit > Fit::Kind);
        let beside = mention.beside.as_deref().map(|other| self.find(other)).transpose()?;
        let fits =
            fits.filter(|(room, _)| beside.is_none_or(|other| self.plan.joins(other, *room)));
        // Stairs that lead to no named room make a hall, which the player has never called one.
        let is_told =
            |room: Room| self.room(room).kind != Hallway || self.room(room).word.is_some();
        let best = fits
            .max_set_by_key(|&(room, fit)| (self.is_on(room, mention.level), fit, is_told(room)));
        let here = best.iter().find(|(room, _)| Some(*room) == self.current());
        match (here, &best[..]) {
            (_, []) => Err(unknown()),
            // "The second bedroom", or "the other one".
            (_, [_, (room, _)]) if mention.article == Article::Another => Ok(*room),
            (_, [_, _, ..]) if mention.article == Article::Another => {
                Err(Unbuilt::Which(self.names(best.iter().map(|it| it.0))))
            }
            (_, [(room, _)] | [(room, Fit::Name), ..]) | (Some((room, _)), _) => Ok(*room),
            // The first of several twins is the one that has no number.
            (None, [(room, _), ..]) if best.iter().all(|it| self.room(it.0).name.is_none()) => {
                Ok(*room)
            }
            (None, _) => Err(Unbuilt::Which(self.names(best.iter().map(|it| it.0)))),
        }
    }

    /// The old room that a door from this one would lead to, unless the words mean a new room.
    pub(super) fn find_beyond(&self, mention: &Mention, from: Room) -> Option<Room> {
        if mention.article == Article::Another || mention.count > 1 {
            return None;
        } else if mention.number.is_some() {
            return self.numbered(mention);
        }
        let fits = self.rooms().filter_map(|room| Some((room, self.fit(mention, room)?)));
        let fits = fits.filter(|(room, fit)| self.is_meant(mention, from, *room, *fit));
        let merit = |&(room, fit): &(Room, Fit)| (room != from, self.plan.joins(from, room), fit);
        fits.rev().max_by_key(merit).map(|(room, _)| room)
    }

    fn is_meant(&self, mention: &Mention, from: Room, room: Room, fit: Fit) -> bool {
        if mention.name.is_some() {
            return fit == Fit::Name && mention.article != Article::Indefinite;
        }
        let (storey, here) = (self.room(room).storey, self.room(from).storey);
        let is_level = match mention.level {
            Some(Level::Stairs) => storey != here,
            Some(_) => storey == mention.storey_from(here),
            None => true,
        };
        let is_near = room == from || self.plan.joins(from, room);
        let is_in_reach = is_near || storey == here || mention.level.is_some();
        // "A bedroom and a bedroom" are two.
        let is_fresh = self.latest.iter().any(|it| it.to == room && it.is_new);
        let is_definite = mention.article == Article::Definite;
        let is_old = match mention.kind {
            _ if fit == Fit::Family => {
                is_near && is_definite && !is_fresh && room != from && !mention.is_annex()
            }
            kind if !is_one_of_many(kind) && !mention.keeps_word => {
                fit > Fit::Kind || self.room(room).name.is_none() || is_definite
            }
            _ if mention.article == Article::Indefinite => false,
            Garden => fit > Fit::Kind,
            Hallway | CoveredTerrace => fit > Fit::Kind && is_in_reach,
            _ if is_fresh => false,
            _ if mention.is_annex() => is_near && fit > Fit::Kind,
            _ => is_near && fit > Fit::Kind || is_definite && is_in_reach && !mention.keeps_word,
        };
        is_level && is_old
    }

    fn fit(&self, mention: &Mention, room: Room) -> Option<Fit> {
        let (own, said) = (self.room(room), as_heard(mention.said()));
        let (name, word) = (own.name.as_deref(), own.word.as_deref());
        let is_kind = mention.is_sure && own.kind == mention.kind;
        let has_it = |words: &str| as_heard(words).contains(&said);
        let is_alike = |words: &str| has_it(words) || said.contains(&as_heard(words));
        let families = [Trait::Bedroom, Trait::Bathroom, Trait::Closet];
        let is_hall = |kind| matches!(kind, Foyer | Hallway);
        let is_entry = is_hall(own.kind) && is_hall(mention.kind);
        if name.is_some_and(|name| as_heard(name) == said) {
            Some(Fit::Name)
        } else if mention.name.is_some() {
            (name.is_some_and(has_it) || as_heard(&own.id) == said).then_some(Fit::Family)
        } else if is_kind && word.or(name).is_none_or(is_alike)
            || is_entry && word.is_some_and(has_it)
        {
            Some(if name.is_none() || mention.keeps_word { Fit::Word } else { Fit::Kind })
        } else if is_kind {
            Some(Fit::Kind)
        } else {
            let is_kin = families.iter().any(|it| own.kind.has(*it) && mention.kind.has(*it));
            let is_general = matches!(mention.kind, Bedroom | CommonBathroom | LinenCloset);
            (is_kin && is_general || is_entry && !mention.keeps_word).then_some(Fit::Family)
        }
    }

    fn numbered(&self, mention: &Mention) -> Option<Room> {
        let (number, said) = (mention.number?, as_heard(mention.said()));
        let name = |room: &Room| self.room(*room).name.as_deref().map(as_heard);
        let named = self.rooms().find(|room| name(room) == Some(format!("{said}{number}")));
        let is_twin = |room: &Room| name(room).is_none() && self.room(*room).kind == mention.kind;
        named.or_else(|| self.rooms().filter(is_twin).nth(number.checked_sub(1)?))
    }

    fn is_on(&self, room: Room, level: Option<Level>) -> bool {
        match level {
            Some(Level::Upstairs) => self.room(room).storey > 0,
            Some(Level::Downstairs) => self.room(room).storey <= 0,
            _ => true,
        }
    }
}

/// Whether homes often have several, so that naming one again need not mean the same room.
fn is_one_of_many(kind: RoomKind) -> bool {
    let is_private =
        [Trait::Bedroom, Trait::Bathroom, Trait::Closet].iter().any(|it| kind.has(*it));
    is_private && !matches!(kind, MasterBedroom | YourBedroom | Nursery | Pantry)
        || matches!(kind, Hallway | CoveredTerrace | Garden)
}
