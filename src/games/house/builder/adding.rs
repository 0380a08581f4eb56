//! Opening doors, to new rooms and to old ones.

use super::super::kind::RoomKind::{Foyer, Hallway};
use super::super::plan::{Door, MOST_ROOMS, Room, RoomPlan};
use super::change::{Article, Mention, Spot, Told, Unbuilt};
use super::state::{Builder, Opening};
use crate::engine::{Line, as_heard};

/// A list that is being built.
struct List<'a> {
    told: &'a [Told],
    /// The rooms that each item has come to.
    rooms: Vec<Option<Vec<Room>>>,
    earlier: Option<Room>,
    remarks: Vec<Line>,
    /// Whether it has said where the room that was asked about leads.
    is_answer: bool,
}

impl Builder {
    pub(super) fn open(&mut self, told: &[Told]) -> Result<Vec<Line>, Unbuilt> {
        if let ([Told { room, spot: Spot::Here }], None) = (told, self.current())
            && matches!(room.article, Article::None | Article::Definite)
            && let Ok(room) = self.find(room)
        {
            self.ask_next_about(room);
            return Ok(Vec::new());
        }
        let earlier = self.latest.first().and_then(|opening| opening.from);
        let rooms = vec![None; told.len()];
        let mut list = List { told, rooms, earlier, remarks: Vec::new(), is_answer: false };
        self.latest.clear();
        for index in 0..told.len() {
            self.place(&mut list, index)?;
        }
        if list.is_answer {
            self.agenda.pop_front();
        }
        list.remarks.dedup();
        Ok([self.read_back(), list.remarks].concat())
    }

    fn place(&mut self, list: &mut List, index: usize) -> Result<Vec<Room>, Unbuilt> {
        if let Some(rooms) = &list.rooms[index] {
            return Ok(rooms.clone());
        }
        let Told { room: mention, spot } = &list.told[index];
        // Asked where the bedroom leads, "the bedroom with an ensuite" is about that same room.
        let is_host = list.told.iter().any(|it| it.spot == Spot::Off(index));
        let known = match spot {
            Spot::Known => Some(self.find(mention)),
            Spot::Here if is_host && mention.article == Article::Definite => {
                self.find(mention).ok().filter(|room| Some(*room) == self.current()).map(Ok)
            }
            _ => None,
        };
        let hosts = match (*spot, known) {
            (_, Some(Ok(room))) => return Ok(list.rooms[index].insert(vec![room]).clone()),
            (_, Some(Err(why))) if self.original.is_some() || matches!(why, Unbuilt::Which(_)) => {
                return Err(why);
            }
            (Spot::Off(host), _) => self.place(list, host)?,
            (Spot::OffOne(host, index), _) => {
                let rooms = self.place(list, host)?;
                Vec::from_iter(rooms.get(index).or(rooms.last()).copied())
            }
            (Spot::Earlier, _) if list.earlier.is_some() => Vec::from_iter(list.earlier),
            (Spot::Storey | Spot::Known, _) => Vec::from_iter(self.hall_for(mention)),
            _ => Vec::from_iter(self.current()),
        };
        let mut rooms = Vec::new();
        if self.is_empty() {
            rooms.push(self.build(mention, None)?);
        } else if hosts.is_empty() {
            return Err(Unbuilt::Unplaced);
        }
        for from in hosts {
            for _ in 0..mention.count {
                let room = self.open_door(mention, from, &mut list.remarks)?;
                list.is_answer |= room != from && Some(from) == self.current();
                rooms.push(room);
            }
        }
        Ok(list.rooms[index].insert(rooms).clone())
    }

    /// For a room on another storey, a hall on that one or else on this. Otherwise, this room.
    fn hall_for(&self, mention: &Mention) -> Option<Room> {
        let current = self.current()?;
        let here = self.room(current).storey;
        let is_hall = |room: &Room| matches!(self.room(*room).kind, Foyer | Hallway);
        let hall_on = |storey| {
            let rooms = [current].into_iter().chain(self.rooms());
            rooms.filter(is_hall).find(|room| self.room(*room).storey == storey)
        };
        let there = Some(mention.storey_from(here)).filter(|there| *there != here);
        Some(there.and_then(|there| hall_on(there).or(hall_on(here))).unwrap_or(current))
    }

    pub(super) fn open_door(
        &mut self,
        mention: &Mention,
        from: Room,
        remarks: &mut Vec<Line>,
    ) -> Result<Room, Unbuilt> {
        let Some(to) = self.find_beyond(mention, from) else {
            return self.build(mention, Some(from));
        };
        if to == from {
            remarks.push(Line::new("house-build-own-door"));
        } else if !self.plan.joins(from, to) {
            self.plan.doors.push(Door { from, to, direction: None });
            self.latest.push(Opening { from: Some(from), to, is_new: false });
        } else if self.latest.iter().all(|opening| opening.to != to) {
            remarks.push(self.about_door("house-build-door-known", from, to));
        }
        Ok(to)
    }

    pub(in super::super) fn build(
        &mut self,
        mention: &Mention,
        from: Option<Room>,
    ) -> Result<Room, Unbuilt> {
        if self.plan.rooms.len() == MOST_ROOMS {
            return Err(Unbuilt::Full);
        }
        // The front door is on the ground floor, whatever it opens into.
        let storey = from.map_or(0, |from| mention.storey_from(self.room(from).storey));
        let name = self.name_for(mention, None)?;
        let room = RoomPlan {
            name,
            word: mention.own_word(),
            ..RoomPlan::new(self.free_key(mention.kind), mention.kind, storey)
        };
        let to = self.push(room, !mention.is_sure);
        self.plan.doors.extend(from.map(|from| Door { from, to, direction: None }));
        self.agenda.push_back(to);
        self.latest.push(Opening { from, to, is_new: true });
        Ok(to)
    }

    /// A second room of a kind is better known by the player's own word for it than by a number.
    pub(super) fn name_for(
        &self,
        mention: &Mention,
        room: Option<Room>,
    ) -> Result<Option<String>, Unbuilt> {
        let (word, kind) = (as_heard(&mention.word), as_heard(mention.kind.as_ref()));
        let others = || self.rooms().filter(|other| Some(*other) != room);
        let mut unnamed = others().map(|it| self.room(it)).filter(|it| it.name.is_none());
        let first_word =
            unnamed.find(|it| it.kind == mention.kind).and_then(|it| it.word.as_deref());
        let is_unlike = |first: String| !first.contains(&word) && !word.starts_with(&first);
        let is_distinct =
            mention.own_word().is_some() && first_word.map(as_heard).is_some_and(is_unlike);
        let mut names = others().filter_map(|other| self.room(other).name.as_deref());
        let is_kind_taken = names.any(|name| as_heard(name) == kind);
        let is_named = mention.name.is_some() || mention.keeps_word || is_distinct || is_kind_taken;
        is_named.then(|| self.free_name(mention.said(), room).ok_or(Unbuilt::BadName)).transpose()
    }
}
