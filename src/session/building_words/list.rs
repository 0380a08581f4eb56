//! The rooms of an answer, and which opens off which.

use super::item::Item;
use crate::games::house::{Article, Level, Marker, Mention, RoomKind, Small, Spot, Told};
use crate::parser::Link;

#[derive(Default)]
pub struct List {
    pub told: Vec<Told>,
    /// Rooms that are not to be there, each with the room that it was said not to open off.
    pub denied: Vec<(Option<Mention>, Mention)>,
    /// The last room as it was named, if the answer went on to say what or where it is.
    pub described: Option<Mention>,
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

/// A storey or a staircase that has been spoken of by itself.
#[derive(Clone, Copy)]
struct Flight {
    level: Level,
    spot: Spot,
    /// Otherwise it is a storey, and holds for the rest of the list.
    is_stairs: bool,
    /// Whether the next room is at its end, whatever its kind.
    is_aimed: bool,
    is_used: bool,
}

#[derive(Default)]
struct Reading {
    list: List,
    /// The last room, and whether no pause or "and" has come since.
    previous: Option<usize>,
    is_adjacent: bool,
    /// Whether a word such as "to" led to that room, which is then no subject of a verb.
    is_object: bool,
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
    fn follow(&mut self, item: &Item) {
        if item.is_apart() {
            (self.is_adjacent, self.is_describing) = (false, false);
            self.flight.iter_mut().for_each(|it| {
                it.is_aimed &= !it.is_stairs || it.is_used && item.listed.link == Link::And
            });
        }
        match (item.listed.link, item.marker()) {
            (Link::Pause, _) => (self.host, self.is_denying) = (None, false),
            (Link::Not | Link::Except, _) | (_, Some(Marker::InsteadOf)) => self.is_denying = true,
            (_, Some(Marker::Denied)) if item.name().is_some() => self.is_denying = true,
            (_, Some(Marker::Denied | Marker::Meant)) => {
                (self.is_correcting, self.is_denying) = (self.previous.is_some(), false);
            }
            (_, Some(Marker::Forgot)) => self.subject = Some(Spot::Earlier),
            (_, Some(Marker::Described)) => self.is_describing = self.previous.is_some(),
            (_, Some(Marker::RoomIs)) if self.is_adjacent && !self.is_object => {
                self.is_describing = true
            }
            (_, Some(Marker::ThereIs | Marker::RoomIs)) => {
                self.is_denying &= !self.is_adjacent;
                self.flight.iter_mut().for_each(|it| it.is_aimed = true);
            }
            (_, Some(marker @ (Marker::WithRoom | Marker::Onward | Marker::LeadsTo))) => {
                self.lead_on(marker)
            }
            _ => {}
        }
    }

    /// Makes the last room the one that the next ones open off.
    fn lead_on(&mut self, marker: Marker) {
        self.is_describing = false;
        if self.flight.is_some_and(|it| it.is_stairs && !it.is_used) {
            return self.flight.iter_mut().for_each(|it| it.is_aimed = true);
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
            Marker::LeadsTo if self.is_adjacent && self.is_object => {}
            Marker::LeadsTo if self.is_adjacent => {
                if matches!(told.room.article, Article::None | Article::Definite) {
                    told.spot = Spot::Known;
                }
                (self.subject, self.host) = (Some(spot), None);
            }
            _ if !self.is_adjacent && self.opening == Some(marker) => {}
            Marker::WithRoom => self.host = Some((spot, Reach::Next)),
            _ => self.host = Some((spot, Reach::Phrase)),
        }
        (self.is_adjacent, self.flight) = (false, self.flight.filter(|it| !it.is_used));
    }

    fn take(&mut self, item: &Item, rest: &[Item]) {
        let is_listed = self.is_listed(item, rest);
        let previous = self.previous.map(|previous| &mut self.list.told[previous].room);
        match (item.mention(), previous) {
            (Some(called), Some(room)) if item.marker() == Some(Marker::Called) => {
                room.kind = if room.is_sure { room.kind } else { called.kind };
                room.is_sure |= called.is_sure;
                room.name = item.name().map(str::to_owned);
            }
            (_, Some(room)) if self.is_adjacent && item.number().is_some() => {
                room.number = item.number()
            }
            (Some(room), _) if is_listed => self.take_room(item, room, rest),
            (mention, _) => self.take_detail(item, mention, rest),
        }
    }

    /// Whether it is a room of the list, and not something said about one.
    fn is_listed(&self, item: &Item, rest: &[Item]) -> bool {
        let is_placing = matches!(item.marker(), Some(Marker::OffRoom | Marker::NextTo));
        let next = rest.first().filter(|next| !next.is_apart() && next.is_room());
        let is_lead_in = next.is_some_and(|it| matches!(it.listed.link, Link::Nothing | Link::To));
        let is_detail = match item.marker() {
            Some(Marker::WithRoom) => self.previous.is_some() && self.opening.is_none(),
            None if item.listed.link == Link::Nothing => {
                self.is_adjacent && item.article() == Article::None && item.listed.count.is_none()
            }
            None => {
                self.is_adjacent && !self.is_denying
                    || item.listed.link == Link::Near && !self.list.told.is_empty()
            }
            _ => false,
        };
        match item.is_room() {
            _ if self.is_describing && !is_placing && !self.is_denying => false,
            true if item.is_vague() => {
                !self.list.told.is_empty()
                    || !rest.iter().any(|it| it.is_room() && it.marker().is_none())
            }
            true => true,
            false => !item.is_sentence() && !is_lead_in && !is_detail && !is_placing,
        }
    }

    fn take_detail(&mut self, item: &Item, mention: Option<Mention>, rest: &[Item]) {
        let is_about_room = self.is_describing
            || self.is_adjacent && self.host.is_none_or(|it| it.1 != Reach::Next);
        let is_last = rest.is_empty() && item.listed.link == Link::Pause;
        let level = item.level().filter(|_| item.marker() != Some(Marker::NextTo));
        let has_stairs = item.has(Small::Staircase);
        let mut unused = item.name().filter(|_| !item.is_vague());
        if let Some(previous) = self.previous.filter(|_| (is_about_room || is_last) && !has_stairs)
        {
            let room = &mut self.list.told[previous].room;
            let (named, like) =
                (room.clone(), mention.filter(|it| it.is_sure && self.is_describing));
            room.level = level.or(room.level);
            if let Some(kind) = like.map(|it| it.kind).or(item.purpose().filter(|_| !room.is_sure))
            {
                room.name = Some(room.said().to_owned());
                room.word.clear();
                (room.kind, room.is_sure, unused) = (kind, true, None);
            }
            if self.is_describing
                && (level.is_some() || room.kind != named.kind || room.is_sure != named.is_sure)
            {
                self.list.described = Some(named);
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
        let is_host = item.marker() == Some(Marker::OffRoom) || item.listed.link == Link::Of;
        if self.is_denying {
            return self.deny(room);
        }
        // In "kitchen stairs" the stairs are the next thing, and in "cellar stairs" the way there.
        let stairs =
            room.level.take_if(|_| item.has(Small::Staircase) && !is_at_stairs(&room.kind));
        let mut phrase = rest.iter().take_while(|it| !it.is_apart());
        let leads_on = match self.previous {
            Some(_) => phrase.any(Item::is_room) && !self.is_adjacent,
            None => rest.iter().any(Item::is_room),
        };
        let at = self.list.told.len();
        match (item.marker(), self.previous) {
            (Some(Marker::NextTo), _) => {
                return self.list.told.push(Told { room, spot: Spot::Known });
            }
            (marker, _)
                if is_host && leads_on
                    || marker == Some(Marker::Between) && self.previous.is_none() =>
            {
                self.list.told.push(Told { room, spot: Spot::Known });
                (self.subject, self.host) = (Some(Spot::Off(at)), None);
                (self.previous, self.is_adjacent) = (None, false);
                return;
            }
            (Some(Marker::Between), _) => {
                return self.list.told.push(Told { room, spot: Spot::Known });
            }
            (_, Some(previous)) if is_host => {
                self.list.told[previous].spot = Spot::Off(at);
                room.number = rest.first().and_then(Item::number);
                self.list.told.push(Told { room, spot: Spot::Known });
                self.is_adjacent = false;
                return;
            }
            (_, Some(previous)) if self.is_correcting => self.list.told[previous].room = room,
            _ => self.add(item, room),
        }
        self.is_object = matches!(item.listed.link, Link::To | Link::Near)
            || item.marker() == Some(Marker::Onward);
        (self.is_adjacent, self.is_correcting) = (true, false);
        stairs.into_iter().for_each(|level| self.climb(level, true));
    }

    fn add(&mut self, item: &Item, mut room: Mention) {
        self.host = match self.host {
            Some((spot, Reach::Next)) => Some((spot, Reach::Annexes)),
            Some((_, Reach::Annexes))
                if !room.is_annex() && room.kind != RoomKind::CoveredTerrace =>
            {
                None
            }
            other => other,
        };
        let mut spot = self.spot();
        match self.flight {
            Some(flight) if flight.is_aimed || !flight.is_used && is_at_stairs(&room.kind) => {
                let is_landing = flight.is_stairs && is_at_stairs(&room.kind);
                room.level = if flight.is_stairs && flight.level != Level::Stairs {
                    Some(flight.level)
                } else {
                    room.level.or(Some(flight.level))
                };
                spot = if flight.is_used { spot } else { flight.spot };
                self.flight = (!is_landing).then_some(Flight { is_used: true, ..flight });
            }
            _ => self.land(),
        }
        if let Some((_, Reach::Annexes)) = self.host {
            // "With ensuites" is one each, and "with a bathroom" is never an old one.
            room.count = item.listed.count.map_or(1, |count| count as usize);
            room.article =
                if room.article == Article::None { Article::Indefinite } else { room.article };
        }
        self.previous = Some(self.list.told.len());
        self.list.told.push(Told { room, spot });
    }

    fn deny(&mut self, room: Mention) {
        let List { told, denied, .. } = &mut self.list;
        let is_it = |told: &Told| told.room.said() == room.said() && told.spot == Spot::Here;
        if self.is_correcting
            && self.host.is_none()
            && self.previous == told.len().checked_sub(1)
            && told.pop_if(|it| is_it(it)).is_some()
        {
            (self.previous, self.subject) = (None, None);
        }
        let is_moved = |at: &usize| matches!(told[*at].spot, Spot::Off(host) if host > *at);
        let subject = if let Some(Spot::Off(at)) = self.subject { Some(at) } else { None };
        let from = subject.or(self.previous.filter(is_moved));
        denied.push((from.map(|at| told[at].room.clone()), room));
        (self.is_adjacent, self.is_correcting) = (false, false);
    }

    fn spot(&self) -> Spot {
        self.host.map(|(spot, _)| spot).or(self.subject).unwrap_or(Spot::Here)
    }

    fn climb(&mut self, level: Level, is_stairs: bool) {
        let earlier = self.flight.filter(|it| !it.is_used && it.is_aimed);
        if earlier.is_none() {
            self.land();
        }
        let is_stairs = is_stairs || earlier.is_some_and(|it| it.is_stairs);
        let level = match level {
            Level::Upstairs if is_stairs => Level::Rise(1),
            Level::Downstairs if is_stairs => Level::Rise(-1),
            Level::Stairs => earlier.map_or(level, |it| it.level),
            _ => level,
        };
        let flight = Flight { level, spot: self.spot(), is_stairs, is_aimed: true, is_used: false };
        self.flight = Some(flight).filter(|_| !self.is_denying);
        self.is_adjacent = false;
    }

    /// Stairs that lead to no named room lead to a landing.
    fn land(&mut self) {
        if let Some(Flight { level, spot, .. }) = self.flight.take().filter(|it| !it.is_used) {
            let room = Mention { level: Some(level), ..Mention::of(RoomKind::Hallway, "") };
            self.list.told.push(Told { room, spot });
        }
    }
}

/// Whether stairs are apt to end in such a room.
fn is_at_stairs(kind: &RoomKind) -> bool {
    matches!(kind, RoomKind::Hallway | RoomKind::Attic | RoomKind::Cellar)
}
