//! What an answer to the builder asks for.

use super::item::{Item, has_marker, items};
use super::list::{self, List};
use super::names::rest_of;
use crate::games::house::Marker::*;
use crate::games::house::{Article, Builder, Change, Mention, Small, Spot, Told};
use crate::parser::Link;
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
    let name_after = |marker| {
        let at = items[..=first].iter().position(|it| it.marker() == Some(marker))?;
        rest_of(&items[at..])
    };
    match (name_after(Retitle), name_after(Called)) {
        (None, Some(name)) if house.asks_about_room() => {
            answer.changes.push(Change::Rename(None, name))
        }
        (Some(name), _) | (_, Some(name)) => answer.request = Some(Request::Retitle(name)),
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
    let is_order =
        |item: &Item| matches!(item.marker(), Some(AddRoom | RemoveRoom | RenameRoom | SwapRoom));
    items.chunk_by(move |before, item| {
        !(is_order(item) && before.is_apart() && before.name().is_none())
    })
}

impl Answer {
    pub fn of(change: Change) -> Self {
        Self { changes: vec![change], ..Self::default() }
    }

    fn read(&mut self, items: &[Item], house: &Builder) {
        let has = |marker| has_marker(items, marker);
        if has(RenameRoom) || has(SwapRoom) {
            return self.changes.extend(renaming(items));
        }
        let mut list = list::read(items);
        let is_about_room = list.told.iter().any(|it| house.has(&it.room));
        if has(RemoveRoom) || has(NotARoom) && (is_about_room || list.told.is_empty()) {
            self.changes.extend(removal(items, list.told));
        } else if has(NotARoom) {
            self.changes.push(Change::Remove(None));
        } else if house.awaits_kind() && !has(Meant) && !has(AddRoom) {
            return self.changes.extend(kind(items, &list));
        } else if has(SoFar) || has(RoomKinds) {
            return;
        } else if items.iter().any(Item::is_room) || !items.iter().any(|it| it.listed.is_question) {
            self.passed.append(&mut list.passed);
            self.read_list(items, list, house);
        }
    }

    fn read_list(
        &mut self,
        items: &[Item],
        List { told, denied, described, .. }: List,
        house: &Builder,
    ) {
        let first = items
            .iter()
            .position(Item::is_room)
            .or(items.iter().position(|it| it.name().is_some()));
        let (lead, rest) = items.split_at(first.map_or(items.len(), |first| first + 1));
        let opens = |marker| has_marker(lead, marker);
        let opens_with_not = lead.iter().any(|it| matches!(it.listed.link, Link::Not));
        let is_bare_no =
            opens(Denied) && lead.iter().all(|it| it.marker().is_none_or(|it| it == Denied));
        let is_correction = opens(Meant) || has_marker(items, InsteadOf);
        let is_subject =
            rest.iter().take_while(|it| !it.is_apart()).any(|it| it.marker() == Some(DeadEnd));
        let is_end = |marker| opens(marker) || has_marker(rest, marker);
        let change = match (&told[..], &denied[..]) {
            ([], []) if [NoMoreDoors, DeadEnd].into_iter().any(is_end) => Change::DeadEnd(None),
            ([], []) if is_bare_no && self.passed.is_empty() && items.len() < 4 => {
                Change::DeadEnd(None)
            }
            ([], [])
                if has_marker(items, Meant) && items.iter().any(|it| it.has(Small::Another)) =>
            {
                Change::Part
            }
            ([], []) => return,
            // Dictation leaves the comma out of "no, the study".
            ([], [(None, room)])
                if is_bare_no
                    && !opens_with_not
                    && room.article == Article::Definite
                    && !house.has(room) =>
            {
                Change::Replace(None, room.clone())
            }
            ([one], []) if opens(BackAt) && house.has(&one.room) => Change::Visit(one.room.clone()),
            ([one], []) if is_subject && house.has(&one.room) => {
                Change::DeadEnd(Some(one.room.clone()))
            }
            ([Told { room, .. }], [])
                if let Some(old) =
                    described.filter(|it| house.has(it) && it.article != Article::Indefinite) =>
            {
                match room.level.filter(|_| room.level != old.level) {
                    Some(level) => Change::Move(old, level),
                    None => Change::Liken(Some(old), room.clone()),
                }
            }
            ([one], [(None, old)])
                if (is_correction || opens_with_not || opens(Denied)) && house.has(old) =>
            {
                Change::Replace(Some(old.clone()), one.room.clone())
            }
            ([one], [])
                if house.can_be_corrected()
                    && (is_correction || is_bare_no && !house.leads_to(&one.room)) =>
            {
                Change::Replace(None, one.room.clone())
            }
            ([_, ..], []) if is_correction && house.can_be_corrected() => Change::Redo(told),
            _ => return self.open(told, denied),
        };
        self.changes.push(change);
    }

    fn open(&mut self, told: Vec<Told>, denied: Vec<(Option<Mention>, Mention)>) {
        let adds = denied.is_empty() || told.iter().any(|it| it.spot != Spot::Known);
        self.changes.extend(adds.then_some(Change::Open(told)));
        for (from, room) in denied {
            match from {
                Some(from) => self.changes.push(Change::Close(Some(from), room)),
                None if adds => self.left_out.push(room.said().to_owned()),
                None => self.changes.push(Change::Deny(room)),
            }
        }
    }
}

/// The answer to "What kind of room is it?"
fn kind(items: &[Item], list: &List) -> Option<Change> {
    let named = list.told.iter().map(|it| &it.room).rfind(|it| it.is_sure && !it.word.is_empty());
    let by_purpose = || items.iter().find_map(Item::purpose).map(|kind| Mention::of(kind, ""));
    let guess = items.iter().find_map(Item::guess);
    let guessed = guess.map(|kind| Mention { is_sure: false, ..Mention::of(kind, "") });
    match named.cloned().or_else(by_purpose) {
        Some(like) => Some(Change::Liken(None, like)),
        None if has_marker(items, Agreed) => Some(Change::Agree),
        None if has_marker(items, NoMoreDoors) => Some(Change::Remove(None)),
        None => guessed.map(|like| Change::Liken(None, like)),
    }
}

fn removal(items: &[Item], told: Vec<Told>) -> Vec<Change> {
    let is_door = items.iter().any(|it| it.has(Small::Doorway)) || has_marker(items, Between);
    match &told[..] {
        [] => vec![Change::Remove(None)],
        [one] if is_door => vec![Change::Close(None, one.room.clone())],
        [one, other] if is_door => vec![Change::Close(Some(one.room.clone()), other.room.clone())],
        _ => {
            let is_host = |at: usize| {
                told.iter().any(|it| it.spot == Spot::Off(at)) && told[at].spot == Spot::Known
            };
            let rooms = told.iter().enumerate().filter(|(at, _)| !is_host(*at));
            let removals = rooms.flat_map(|(_, Told { room, spot })| {
                let host = if let Spot::Off(host) = spot { Some(&told[*host].room) } else { None };
                let room = Mention { beside: host.cloned().map(Box::new), ..room.clone() };
                std::iter::repeat_n(
                    Change::Remove(Some(room.clone())),
                    room.count.min(told.len() + 9),
                )
            });
            removals.collect()
        }
    }
}

/// The last name is the new one. In a swap, a bare word for another kind of room changes the kind.
fn renaming(items: &[Item]) -> Option<Change> {
    let first = items.iter().position(|item| item.name().is_some())?;
    let is_second = |at: &usize| items[*at].name().is_some() && items[*at].listed.link != Link::Of;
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
