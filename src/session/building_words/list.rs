//! The rooms of an answer, and which opens off which.

use super::item::Item;
use super::stairs::{Flight, is_at_stairs};
use crate::games::house::Marker::{self, *};
use crate::games::house::{Article, Level, Mention, RoomKind, Small, Spot, Told};
use crate::parser::{Link, Role};

#[derive(Default)]
pub struct List {
    pub told: Vec<Told>,
    /// Rooms that are not to be there.
    pub denied: Vec<Mention>,
    /// The last room as it was named, if the answer went on to say what or where it is.
    pub described: Option<Mention>,
    /// The last room as it was named, if the answer went on to say what it is called.
    pub called: Option<Mention>,
    /// Words that have gone into no room.
    pub passed: Vec<String>,
}

/// How long the rooms that follow go on opening off a room of the list.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// "With": the next room, and any annex after it.
    Next,
    Annexes,
    /// "Which leads to": up to a pause.
    Phrase,
}

#[derive(Default)]
struct Reading {
    list: List,
    /// The last room, and whether no pause or "and" has come since.
    previous: Option<usize>,
    is_adjacent: bool,
    /// Whether a word such as "to" led to that room, which is then no subject of a verb.
    is_object: bool,
    /// Whether nothing in that room's words says that it is one.
    may_be_furniture: bool,
    /// What rooms open off for the rest of the line, and for a shorter while.
    subject: Option<Spot>,
    host: Option<(Spot, Reach)>,
    /// How many of several like rooms have been picked out: "one with a balcony".
    picked: usize,
    is_picking: bool,
    /// One that led to the first room only says where this room leads: "with the kitchen".
    opening: Option<Marker>,
    flight: Option<Flight>,
    is_denying: bool,
    is_describing: bool,
    is_correcting: bool,
}

pub fn read(items: &[Item]) -> List {
    let mut reading = Reading::default();
    for (at, item) in items.iter().enumerate() {
        reading.follow(item);
        reading.take(item, &items[at + 1..]);
    }
    reading.land();
    reading.list
}

impl Reading {
    /// Heeds the word that leads to an item.
    fn follow(&mut self, item: &Item) {
        let is_pause = item.listed.link == Link::Pause;
        if item.is_apart() {
            (self.is_adjacent, self.is_describing) = (false, false);
            self.flight.iter_mut().for_each(|it| it.part(!is_pause));
        }
        match item.marker() {
            None if is_pause => (self.host, self.is_denying) = (None, false),
            None => self.is_denying |= item.follows(&[Role::Negation, Role::Except]),
            Some(InsteadOf) => self.is_denying = true,
            Some(Denied) if item.name().is_some() => self.is_denying = true,
            Some(Denied | Meant) => {
                (self.is_correcting, self.is_denying) = (self.previous.is_some(), false)
            }
            Some(Forgot) => self.subject = Some(Spot::Earlier),
            Some(Described) => self.is_describing = self.previous.is_some(),
            Some(RoomIs) if self.is_adjacent && !self.is_object => self.is_describing = true,
            Some(ThereIs | RoomIs) => {
                self.is_denying &= !self.is_adjacent;
                self.flight.iter_mut().for_each(|it| it.is_aimed = true);
            }
            Some(marker @ (WithRoom | Onward | LeadsTo)) => self.lead_on(marker),
            Some(_) => {}
        }
    }

    /// Makes the last room the one that the next ones open off.
    fn lead_on(&mut self, marker: Marker) {
        self.is_describing = false;
        if let Some(flight) = self.flight.as_mut().filter(|it| it.awaits_room()) {
            flight.is_aimed = true;
            return;
        }
        let Some(previous) = self.previous else {
            self.opening = Some(marker).filter(|_| self.list.told.is_empty()).or(self.opening);
            return;
        };
        let several = self.list.told.iter().rposition(|it| it.room.count > 1);
        let spot = match several.filter(|_| std::mem::take(&mut self.is_picking)) {
            Some(several) => Spot::OffOne(several, self.picked - 1),
            None => Spot::Off(previous),
        };
        let told = &mut self.list.told[previous];
        match marker {
            LeadsTo if self.is_adjacent && self.is_object => {}
            LeadsTo if self.is_adjacent => {
                if matches!(told.room.article, Article::None | Article::Definite) {
                    told.spot = Spot::Known;
                }
                (self.subject, self.host) = (Some(spot), None);
            }
            _ if !self.is_adjacent && self.opening == Some(marker) => {}
            WithRoom => self.host = Some((spot, Reach::Next)),
            _ => self.host = Some((spot, Reach::Phrase)),
        }
        (self.is_adjacent, self.flight) = (false, self.flight.filter(|it| !it.is_used));
    }

    fn take(&mut self, item: &Item, rest: &[Item]) {
        let is_listed = self.is_listed(item, rest);
        let previous = self.previous.map(|previous| &mut self.list.told[previous].room);
        match (item.mention(), previous) {
            (Some(called), Some(room)) if item.marker() == Some(Called) => {
                self.list.called = Some(room.clone());
                room.kind = if room.is_sure { room.kind } else { called.kind };
                room.is_sure |= called.is_sure;
                room.name = item.name().map(str::to_owned);
            }
            // "Two small bedrooms and a big one".
            (Some(other), Some(like)) if item.is_one_more() && like.is_sure => {
                let room = Mention {
                    article: Article::Another,
                    count: other.count,
                    name: None,
                    ..like.clone()
                };
                self.take_room(item, room, rest)
            }
            (Some(room), _) if is_listed => self.take_room(item, room, rest),
            (_, Some(room)) if self.is_adjacent && item.number().is_some() => {
                room.number = item.number()
            }
            (mention, _) => self.take_detail(item, mention, rest),
        }
    }

    /// Whether it is a room of the list, and not something said about one.
    fn is_listed(&self, item: &Item, rest: &[Item]) -> bool {
        let is_placing = matches!(item.marker(), Some(OffRoom | NextTo));
        if self.is_describing && !is_placing && !self.is_denying {
            return false;
        } else if item.is_vague() {
            // In "three rooms: ..." the rooms are yet to come.
            let is_told = rest.iter().any(|it| it.is_room() && it.marker().is_none());
            return !self.list.told.is_empty() || !is_told || item.listed.count.is_none();
        }
        let is_lead_in = rest.first().is_some_and(|next| {
            next.is_room() && matches!(next.listed.link, Link::Nothing | Link::Role(Role::To))
        });
        let is_detail = match (item.marker(), item.listed.link) {
            (Some(WithRoom), _) => self.previous.is_some() && self.opening.is_none(),
            (Some(_), _) => is_placing,
            (None, Link::Nothing) => self.is_adjacent && item.article() == Article::None,
            (None, Link::Role(Role::Near)) => !self.list.told.is_empty(),
            (None, _) => self.is_adjacent && !self.is_denying,
        };
        item.is_room() || !item.is_sentence() && !is_lead_in && !is_detail
    }

    fn take_detail(&mut self, item: &Item, mention: Option<Mention>, rest: &[Item]) {
        let is_last = rest.is_empty() && item.listed.link == Link::Pause;
        let is_beside = self.is_adjacent && self.host.is_none_or(|it| it.1 != Reach::Next);
        let has_stairs = item.has(Small::Staircase);
        let is_about_room = (self.is_describing || is_beside || is_last) && !has_stairs;
        let level = item.level().filter(|_| item.marker() != Some(NextTo));
        let mut unused = item.name().filter(|_| !item.is_vague());
        if let Some(previous) = self.previous.filter(|_| is_about_room) {
            let room = &mut self.list.told[previous].room;
            let like = mention.filter(|it| it.is_sure && self.is_describing).map(|it| it.kind);
            let kind = like.or(item.purpose().filter(|_| !room.is_sure));
            if self.is_describing && (level.is_some() || kind.is_some()) {
                self.list.described = Some(room.clone());
            }
            room.level = level.or(room.level);
            if let Some(kind) = kind {
                room.name = Some(room.said().to_owned());
                room.word.clear();
                (room.kind, room.is_sure, unused) = (kind, true, None);
            }
        } else if let Some(level) = level {
            self.climb(level, has_stairs || matches!(level, Level::Rise(_)));
        }
        if item.has(Small::OneOfThem) || item.has(Small::Another) {
            (self.picked, self.is_picking) = (self.picked + 1, true);
        }
        if item.has(Small::Doorway) {
            (self.previous, self.is_adjacent) = (None, false);
        }
        self.list.passed.extend(unused.map(str::to_owned));
    }

    fn take_room(&mut self, item: &Item, mut room: Mention, rest: &[Item]) {
        self.list.passed.extend(item.unused(&room));
        if self.is_denying || room.count == 0 {
            return self.deny(room);
        }
        // In "kitchen stairs" the stairs are the next thing, and in "cellar stairs" the way there.
        let stairs = room.level.take_if(|_| item.has(Small::Staircase) && !is_at_stairs(room.kind));
        let is_host = item.marker() == Some(OffRoom) || item.follows(&[Role::Of]);
        let is_between = item.marker() == Some(Between);
        let next = Spot::Off(self.list.told.len());
        match self.previous {
            Some(previous) if self.is_correcting => self.list.told[previous].room = room,
            Some(previous) if item.is_within() && self.may_be_furniture => {
                let things = self.list.told.split_off(previous);
                self.list.passed.extend(things.iter().map(|it| it.room.said().to_owned()));
                (self.previous, self.is_adjacent) = (None, false);
                return;
            }
            _ if is_host && self.has_rooms_ahead(rest) || is_between && self.previous.is_none() => {
                (self.subject, self.host, self.previous) = (Some(next), None, None);
                self.flight.iter_mut().for_each(|it| it.start_from(next));
                return self.refer_to(room, rest);
            }
            Some(previous) if is_host => {
                // "Upstairs, a study and a bathroom off the landing" places them both.
                if self.list.told[previous].spot == Spot::Storey {
                    room.level = room.level.or(self.list.told[previous].room.level);
                    let storey = self.list.told.iter_mut().filter(|it| it.spot == Spot::Storey);
                    storey.for_each(|it| it.spot = next);
                }
                self.list.told[previous].spot = next;
                return self.refer_to(room, rest);
            }
            _ if is_between || item.marker() == Some(NextTo) => return self.refer_to(room, rest),
            _ => self.add(item, room),
        }
        self.is_object = item.follows(&[Role::To, Role::Near]) || item.marker() == Some(Onward);
        (self.is_adjacent, self.is_correcting) = (true, false);
        stairs.into_iter().for_each(|level| self.climb(level, true));
    }

    /// Whether "off the hall" is about the rooms after it, and not the one before.
    fn has_rooms_ahead(&self, rest: &[Item]) -> bool {
        let ends = |it: &Item| {
            matches!(it.marker(), Some(Denied | Meant)) || self.previous.is_some() && it.is_apart()
        };
        self.flight.is_some_and(|it| it.awaits_room())
            || !self.is_adjacent && rest.iter().take_while(|it| !ends(it)).any(Item::is_room)
    }

    /// Takes a room that is only named to place others.
    fn refer_to(&mut self, room: Mention, rest: &[Item]) {
        let room = Mention { number: rest.first().and_then(Item::number), ..room };
        self.list.told.push(Told { room, spot: Spot::Known });
        self.is_adjacent = false;
    }

    fn add(&mut self, item: &Item, mut room: Mention) {
        let is_annex = room.is_annex() || room.kind == RoomKind::CoveredTerrace;
        self.host = match self.host {
            Some((spot, Reach::Next)) => Some((spot, Reach::Annexes)),
            other => other.filter(|(_, reach)| *reach != Reach::Annexes || is_annex),
        };
        if let Some((_, Reach::Annexes)) = self.host {
            // "With ensuites" is one each, and "with a bathroom" is never an old one.
            room.count = item.listed.count.map_or(1, |count| count as usize);
            if room.article == Article::None {
                room.article = Article::Indefinite;
            }
        }
        let mut told = Told { room, spot: self.spot() };
        match self.flight.filter(|it| it.reaches(&told.room)) {
            Some(flight) => self.flight = flight.lead_to(&mut told),
            None => self.land(),
        }
        (self.previous, self.may_be_furniture) = (Some(self.list.told.len()), !item.is_room());
        self.list.told.push(told);
    }

    fn deny(&mut self, room: Mention) {
        // "The garage, no, not the garage".
        let is_last = self.previous == self.list.told.len().checked_sub(1);
        let is_taken_back = |it: &mut Told| self.is_correcting && it.room.said() == room.said();
        if is_last && self.list.told.pop_if(is_taken_back).is_some() {
            (self.previous, self.subject, self.host, self.flight) = (None, None, None, None);
        }
        self.list.denied.push(room);
        (self.is_adjacent, self.is_correcting) = (false, false);
    }

    fn spot(&self) -> Spot {
        self.host.map(|(spot, _)| spot).or(self.subject).unwrap_or(Spot::Here)
    }

    fn climb(&mut self, level: Level, is_stairs: bool) {
        let earlier = self.flight.take_if(|it| !it.is_used && it.is_aimed);
        self.land();
        self.flight =
            (!self.is_denying).then(|| Flight::new(level, is_stairs, self.spot(), earlier));
        self.is_adjacent = false;
    }

    fn land(&mut self) {
        self.list.told.extend(self.flight.take().and_then(Flight::landing));
    }
}
