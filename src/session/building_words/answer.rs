//! What an answer to the builder asks for.

use super::item::{Item, has_marker, items};
use super::list::{self, List};
use super::names::rest_of;
use crate::games::house::Marker::*;
use crate::games::house::{Article, Builder, Change, MOST_ROOMS, Mention, Small, Spot, Told};
use crate::parser::Role;
use crate::session::locale::Locale;

#[derive(Default)]
pub struct Answer {
    pub changes: Vec<Change>,
    /// Rooms that were named only to say that they are not there.
    pub left_out: Vec<String>,
    /// Words that have gone into nothing.
    pub passed: Vec<String>,
    pub request: Option<Request>,
}

/// What is asked about the house as a whole.
pub enum Request {
    Finish,
    SoFar,
    Kinds,
    Retitle(String),
}

pub fn answer(locale: &Locale, line: &str, house: &Builder) -> Answer {
    let (items, mut answer) = (items(locale, line), Answer::default());
    let first = items.iter().position(|it| it.name().is_some()).unwrap_or(items.len() - 1);
    let naming = |marker| items[..=first].iter().position(|it| it.marker() == Some(marker));
    match (naming(Retitle), naming(Called)) {
        (None, Some(at)) if house.asks_about_room() => answer.name_room(&items[at..]),
        (Some(at), _) | (_, Some(at)) => {
            answer.request = rest_of(&items[at..]).map(Request::Retitle)
        }
        (None, None) => {
            clauses(&items).for_each(|clause| answer.read(clause, house));
            let requests = [
                (DoneBuilding, Request::Finish),
                (SoFar, Request::SoFar),
                (RoomKinds, Request::Kinds),
            ];
            answer.request =
                requests.into_iter().find(|it| has_marker(&items, it.0)).map(|it| it.1);
        }
    }
    answer
}

/// "Remove the garage and add a shed" is two.
fn clauses<'a>(items: &'a [Item<'a>]) -> impl Iterator<Item = &'a [Item<'a>]> {
    let is_order = |item: &Item| {
        matches!(item.marker(), Some(AddRoom | RemoveRoom | RenameRoom | SwapRoom | MoveRoom))
    };
    items.chunk_by(move |before, item| {
        !(is_order(item) && before.is_apart() && before.name().is_none())
    })
}

impl Answer {
    pub fn of(change: Change) -> Self {
        Self { changes: vec![change], ..Self::default() }
    }

    /// "Call it the den", which may go on with "instead of the study" or "and it has a closet".
    fn name_room(&mut self, items: &[Item]) {
        let goes_on =
            |it: &Item| matches!(it.marker(), Some(InsteadOf | LeadsTo | ThereIs | WithRoom));
        let (naming, rest) = items.split_at(items.iter().position(goes_on).unwrap_or(items.len()));
        let length =
            naming.iter().rposition(|it| it.name().is_some()).map_or(naming.len(), |at| at + 1);
        let name = rest_of(if rest.is_empty() { naming } else { &naming[..length] });
        let old = rest.first().filter(|it| it.marker() == Some(InsteadOf)).and_then(Item::mention);
        let has_more = old.is_none() && !rest.is_empty();
        self.changes.extend(name.map(|name| Change::Rename(old, name)));
        if has_more {
            self.open(list::read(rest));
        }
    }

    fn read(&mut self, items: &[Item], house: &Builder) {
        let has = |marker| has_marker(items, marker);
        if has(RenameRoom) || has(SwapRoom) {
            return self.changes.extend(renaming(items));
        }
        let mut list = list::read(items);
        let is_about_room = list.told.iter().any(|it| house.has(&it.room));
        let is_answer =
            items.iter().any(Item::is_room) || !items.iter().any(|it| it.listed.is_question);
        let places_rooms = list.told.len() > 1 && list.told.iter().any(|it| it.spot == Spot::Known);
        if has(RemoveRoom)
            || has(NoDoor)
            || has(NotARoom) && (is_about_room || list.told.is_empty())
        {
            self.changes.extend(removal(items, list.told));
        } else if has(NotARoom) {
            self.changes.push(Change::Remove(None));
        } else if let Some(change) = about_old_room(items, &list, house) {
            self.changes.push(change);
        } else if house.awaits_kind() && !has(Meant) && !has(AddRoom) && !places_rooms {
            self.changes.extend(kind(items, &list));
        } else if is_answer && !has(SoFar) && !has(RoomKinds) {
            self.passed.append(&mut list.passed);
            match amendment(items, &list, house) {
                Some(change) => self.changes.push(change),
                None => self.open(list),
            }
        }
    }

    fn open(&mut self, List { told, denied, .. }: List) {
        let adds = told.iter().any(|it| denied.is_empty() || it.spot != Spot::Known);
        self.changes.extend(adds.then_some(Change::Open(told)));
        if adds {
            self.left_out.extend(denied.iter().map(|room| room.said().to_owned()));
        } else {
            self.changes.extend(denied.into_iter().map(Change::Deny));
        }
    }
}

/// A new name or a new place for a room that is there, whatever was asked.
fn about_old_room(items: &[Item], list: &List, house: &Builder) -> Option<Change> {
    let is_old = |room: &Mention| room.article != Article::Indefinite && house.has(room);
    let is_move = has_marker(items, MoveRoom);
    match (&list.told[..], &list.denied[..]) {
        ([Told { room, .. }], []) if let Some(old) = &list.called => {
            let is_meant = old.article == Article::Definite && house.has(old);
            Some(Change::Rename(Some(old.clone()), room.name.clone().filter(|_| is_meant)?))
        }
        ([Told { room, .. }], []) if is_move => Some(Change::Move(room.clone(), room.level?)),
        ([one, host], old @ ([] | [_])) if is_old(&one.room) => {
            let is_meant = is_move || one.spot == Spot::Off(1) && old.iter().any(is_old);
            is_meant
                .then(|| Change::Rehang(one.room.clone(), host.room.clone(), old.first().cloned()))
        }
        _ => None,
    }
}

/// What a list comes to if it is about the rooms that are there, and opens no new doors.
fn amendment(items: &[Item], list: &List, house: &Builder) -> Option<Change> {
    let first = items.iter().position(Item::is_room);
    let first = first.or(items.iter().position(|it| it.name().is_some()));
    let lead = &items[..first.map_or(items.len(), |first| first + 1)];
    let opens = |marker| has_marker(lead, marker);
    let is_bare_no =
        opens(Denied) && lead.iter().all(|it| matches!(it.marker(), None | Some(Denied)));
    let opens_with_not = lead.iter().any(|it| it.follows(&[Role::Negation]));
    let is_correction = opens(Meant) || has_marker(items, InsteadOf);
    let is_end = has_marker(items, NoMoreDoors) || has_marker(items, DeadEnd);
    // "Nowhere, it's just a toilet" and "that's all for downstairs" add nothing.
    let opener =
        items.iter().find(|it| it.marker().is_some() || it.level().is_some() || it.is_room());
    let ends_first = matches!(opener.and_then(Item::marker), Some(NoMoreDoors | DeadEnd));
    let is_remark = opens(RoomIs);
    let mut phrase = items[lead.len()..].iter().take_while(|it| !it.is_apart());
    let is_dead_end = phrase.any(|it| it.marker() == Some(DeadEnd));
    let described = list.described.clone().filter(|it| it.article != Article::Indefinite);
    Some(match (&list.told[..], &list.denied[..]) {
        ([], []) if !is_end && items.iter().any(|it| it.has(Small::Another)) => Change::Part,
        (_, [])
            if ends_first
                && (is_remark || items.iter().all(|it| !it.is_room() || it.is_vague())) =>
        {
            Change::DeadEnd(None)
        }
        ([], []) if is_end || is_bare_no && first.is_none() => Change::DeadEnd(None),
        // Dictation leaves the comma out of "no, the study".
        ([], [room]) if is_bare_no && room.article == Article::Definite && !house.has(room) => {
            Change::Replace(None, room.clone())
        }
        ([Told { room, .. }], [old])
            if (is_correction || opens_with_not || opens(Denied)) && house.has(old) =>
        {
            Change::Replace(Some(old.clone()), room.clone())
        }
        ([Told { room, .. }], []) => match described.filter(|it| house.has(it)) {
            _ if opens(BackAt) && house.has(room) => Change::Visit(room.clone()),
            _ if is_dead_end && house.has(room) => Change::DeadEnd(Some(room.clone())),
            Some(old) => match room.level.filter(|_| room.level != old.level) {
                Some(level) => Change::Move(old, level),
                // "The guest room is really an office" leaves no guest room.
                None if old.name.is_none() && has_marker(items, RoomIs) => {
                    Change::Replace(Some(old), Mention { name: None, ..room.clone() })
                }
                None => Change::Liken(Some(old), room.clone()),
            },
            None if !house.can_be_corrected() => return None,
            None if is_correction || is_bare_no && !house.leads_to(room) => {
                Change::Replace(None, room.clone())
            }
            None => return None,
        },
        ([_, ..], []) if is_correction && house.can_be_corrected() => {
            Change::Redo(list.told.clone())
        }
        _ => return None,
    })
}

/// The answer to "What kind of room is it?"
fn kind(items: &[Item], list: &List) -> Option<Change> {
    let named = list.told.iter().map(|it| &it.room).rfind(|it| it.is_sure && !it.word.is_empty());
    let by_purpose = || items.iter().find_map(Item::purpose).map(|kind| Mention::of(kind, ""));
    match named.cloned().or_else(by_purpose) {
        Some(like) => Some(Change::Liken(None, like)),
        None if has_marker(items, Agreed) => Some(Change::Agree),
        None => has_marker(items, NoMoreDoors).then_some(Change::Remove(None)),
    }
}

fn removal(items: &[Item], told: Vec<Told>) -> Vec<Change> {
    let is_door = items.iter().any(|it| it.has(Small::Doorway))
        || has_marker(items, Between)
        || has_marker(items, NoDoor);
    let remove = |Told { room, spot }: &Told| {
        let beside = if let Spot::Off(host) = spot { Some(told[*host].room.clone()) } else { None };
        let removal =
            Change::Remove(Some(Mention { beside: beside.map(Box::new), ..room.clone() }));
        std::iter::repeat_n(removal, room.count.min(MOST_ROOMS))
    };
    match &told[..] {
        [] => vec![Change::Remove(None)],
        [one] if is_door => vec![Change::Close(None, one.room.clone())],
        [one, other] if is_door => vec![Change::Close(Some(one.room.clone()), other.room.clone())],
        _ => told.iter().filter(|it| it.spot != Spot::Known).flat_map(remove).collect(),
    }
}

/// The last name is the new one. In a swap, a bare word for another kind of room changes the kind.
fn renaming(items: &[Item]) -> Option<Change> {
    let first = items.iter().position(|item| item.name().is_some())?;
    let is_second = |at: &usize| items[*at].name().is_some() && !items[*at].follows(&[Role::Of]);
    let Some(second) = (first + 1..items.len()).find(is_second) else {
        let is_new = items[first].marker().is_none();
        return Some(Change::Rename(None, rest_of(&items[first..]).filter(|_| is_new)?));
    };
    let old = Mention { number: items[first + 1].number(), ..items[first].mention()? };
    let is_other_kind =
        |new: &Mention| has_marker(items, SwapRoom) && new.name.is_none() && new.kind != old.kind;
    match items[second].mention().filter(is_other_kind) {
        Some(new) => Some(Change::Replace(Some(old), new)),
        None => Some(Change::Rename(Some(old), rest_of(&items[second..])?)),
    }
}
