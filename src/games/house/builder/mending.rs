//! Carrying out a change, and above all those that mend what is built.

use pathfinding::directed::bfs::bfs_reach;

use super::super::kind::{RoomKind, Trait};
use super::super::plan::{Door, MOST_STOREYS, Room, tidy_name};
use super::change::{Article, Change, Level, Mention, Spot, Told, Unbuilt};
use super::state::{Builder, Opening};
use crate::engine::{Arg, Line};

type Outcome = Result<Vec<Line>, Unbuilt>;

impl Builder {
    /// Gives its read-back. A change that is refused leaves the house as it was.
    pub fn apply(&mut self, change: &Change) -> Outcome {
        let mut changed = self.clone();
        let lines = changed.change(change)?;
        *self = changed;
        Ok(lines)
    }

    fn change(&mut self, change: &Change) -> Outcome {
        let asked = self.doubtful().or(self.current());
        let or = |house: &Self, mention: &Option<Mention>, usual: Option<Room>| match mention {
            Some(mention) => house.find(mention),
            None => usual.ok_or(Unbuilt::NothingToMend),
        };
        match change {
            Change::Open(told) => self.open(told),
            Change::Add(kind) if let Some(room) = self.doubtful() => {
                self.liken(room, &Mention::of(*kind, ""))
            }
            Change::Add(kind) => {
                let room = Mention { article: Article::Indefinite, ..Mention::of(*kind, "") };
                let lines = self.open(&[Told { room, spot: Spot::Here }])?;
                asked.into_iter().for_each(|room| self.ask_next_about(room));
                Ok(lines)
            }
            Change::DeadEnd(None) if let Some(room) = self.doubtful() => Ok(self.remove(room)),
            Change::DeadEnd(None) => {
                self.agenda.pop_front();
                Ok(Vec::new())
            }
            Change::DeadEnd(Some(mention)) => {
                let room = self.find(mention)?;
                self.agenda.retain(|other| *other != room);
                Ok(Vec::new())
            }
            Change::Visit(mention) => {
                self.ask_next_about(self.find(mention)?);
                Ok(Vec::new())
            }
            Change::Remove(Some(mention)) => Ok(self.remove(self.find(mention)?)),
            Change::Remove(None) if let Some(room) = self.doubtful() => Ok(self.remove(room)),
            Change::Remove(None) => self.take_back(self.last_opening(None)?),
            Change::Deny(mention) => match self.last_opening(Some(mention)) {
                Ok(opening) => self.take_back(opening),
                Err(_) => Ok(vec![Line::new("house-build-left-out").with("name", mention.said())]),
            },
            Change::Close(one, other) => {
                self.close(or(self, one, self.current())?, self.find(other)?)
            }
            Change::Replace(old, new) => self.replace(old.as_ref(), new),
            Change::Redo(told) => self.redo(told, None),
            Change::Part => {
                let door = self.latest.iter().rfind(|it| !it.is_new);
                let own = self.room(door.ok_or(Unbuilt::NothingToMend)?.to);
                let old = Mention::of(own.kind, own.word.as_deref().unwrap_or_default());
                self.replace(Some(&old), &Mention { article: Article::Another, ..old.clone() })
            }
            Change::Rename(room, name) => self.rename(or(self, room, asked)?, name),
            Change::Liken(room, like) => self.liken(or(self, room, self.doubtful())?, like),
            Change::Agree => {
                let room = self.doubtful().ok_or(Unbuilt::NothingToMend)?;
                self.liken(room, &Mention::of(self.room(room).kind, ""))
            }
            Change::Move(mention, level) => {
                let room = self.find(&Mention { level: None, ..mention.clone() })?;
                Ok(self.shift(room, *level))
            }
            Change::Rehang(room, host, old) => {
                let room = self.find(room)?;
                let built_off = self.plan.doors_of(room).map(|(beyond, _)| beyond).min();
                self.rehang(room, self.find(host)?, or(self, old, built_off)?)
            }
        }
    }

    /// Of the last answer, what these words name, or else the last thing that it did.
    fn last_opening(&self, mention: Option<&Mention>) -> Result<Opening, Unbuilt> {
        let room = mention.map(|mention| self.find(mention)).transpose()?;
        let found = self.latest.iter().rfind(|it| room.is_none_or(|room| it.to == room));
        found.copied().ok_or(Unbuilt::NothingToMend)
    }

    fn take_back(&mut self, Opening { from, to, is_new }: Opening) -> Outcome {
        match from.filter(|_| !is_new) {
            Some(from) => self.close(from, to),
            None => Ok(self.remove(to)),
        }
    }

    /// The rooms that lay beyond it now open off the room that it did.
    fn remove(&mut self, room: Room) -> Vec<Line> {
        let mut lines =
            vec![Line::new("house-build-removed").with("room", self.plan.name_of(room))];
        let mut neighbours = Vec::from_iter(self.plan.doors_of(room).map(|(beyond, _)| beyond));
        neighbours.sort();
        self.plan.doors.retain(|door| door.seen_from(room).is_none());
        for &to in neighbours.iter().skip(1) {
            let from = neighbours[0];
            if !self.reach(from, None).contains(&to) {
                self.plan.doors.push(Door { from, to, direction: None });
                lines.push(self.about_door("house-build-rehung", from, to));
            }
        }
        // An answer that is wholly taken back is asked for again.
        if let [Opening { from: Some(from), to, .. }] = self.latest[..]
            && to == room
            && self.original.is_none()
        {
            self.ask_next_about(from);
        }
        self.forget(room);
        lines
    }

    /// Takes out a room that has no doors, and renumbers the rest.
    fn forget(&mut self, gone: Room) {
        let now = |room: Room| (room != gone).then(|| Room(room.0 - usize::from(room > gone)));
        self.plan.rooms.remove(gone.0);
        self.doubts = self.doubts.iter().copied().filter_map(now).collect();
        let door = |it: &Door| Some(Door { from: now(it.from)?, to: now(it.to)?, ..*it });
        self.plan.doors = self.plan.doors.iter().filter_map(door).collect();
        self.plan.start = self.plan.start.and_then(now);
        self.plan.way_out = self.plan.way_out.and_then(now);
        self.agenda = self.agenda.iter().copied().filter_map(now).collect();
        let opening =
            |it: &Opening| Some(Opening { from: it.from.and_then(now), to: now(it.to)?, ..*it });
        self.latest = self.latest.iter().filter_map(opening).collect();
    }

    fn close(&mut self, one: Room, other: Room) -> Outcome {
        let is_it = |door: &Door| door.seen_from(one).is_some_and(|(beyond, _)| beyond == other);
        let door = self.plan.doors.iter().position(is_it).ok_or(Unbuilt::NoDoor)?;
        self.plan.doors.remove(door);
        self.latest.retain(|it| it.is_new || (it.from, it.to) != (Some(one), other));
        let reached = self.reach(Room(0), None);
        match self.names(self.rooms().filter(|room| !reached.contains(room))) {
            none if none.is_empty() => Ok(vec![self.about_door("house-build-closed", one, other)]),
            lost => Err(Unbuilt::CutOff(lost)),
        }
    }

    /// A room that was level with its old neighbour is level with its new one.
    fn rehang(&mut self, room: Room, host: Room, old: Room) -> Outcome {
        if host == room {
            return Err(Unbuilt::NoDoor);
        }
        if !self.plan.joins(host, room) {
            self.plan.doors.push(Door { from: host, to: room, direction: None });
        }
        let mut lines = vec![self.about_door("house-build-rehung", host, room)];
        if old != host {
            lines.extend(self.close(old, room)?);
            let (storey, flights) =
                (self.room(room).storey, self.room(host).storey - self.room(old).storey);
            if flights != 0 && storey == self.room(old).storey {
                lines.extend(self.shift(room, Level::Rise(flights)));
            }
        }
        Ok(lines)
    }

    /// The rooms that can be walked to from one, without going through another.
    pub(in super::super) fn reach(&self, from: Room, avoiding: Option<Room>) -> Vec<Room> {
        let exits = |room: &Room| self.plan.doors_of(*room).map(|(beyond, _)| beyond);
        bfs_reach(from, |room| exits(room).filter(|it| Some(*it) != avoiding)).collect()
    }

    fn replace(&mut self, old: Option<&Mention>, new: &Mention) -> Outcome {
        let room = match old {
            Some(old) => self.find(old)?,
            None => self.mistaken(new.kind).ok_or(Unbuilt::NothingToMend)?,
        };
        if new.count > 1 {
            let told = Told { room: new.clone(), spot: Spot::Here };
            return self.redo(&[told], Some(self.room(room).kind));
        }
        let opening = self.latest.iter().rfind(|it| it.to == room).copied();
        let other = opening.and_then(|it| self.find_beyond(new, it.from?)).filter(|it| *it != room);
        // Where either is an old room, it is the door that was wrong.
        if let Some(opening @ Opening { from: Some(from), is_new, .. }) = opening
            && (!is_new || other.is_some())
        {
            let article = if other.is_some() { new.article } else { Article::Another };
            let mut remarks = Vec::new();
            self.latest.clear();
            self.open_door(&Mention { article, ..new.clone() }, from, &mut remarks)?;
            let added = self.read_back();
            return Ok([self.take_back(opening)?, added, remarks].concat());
        }
        let line = Line::new("house-build-replaced").with("old", self.plan.name_of(room));
        self.plan.rooms[room.0].name = self.name_for(new, Some(room))?;
        self.plan.rooms[room.0].word = new.own_word();
        self.set_doubt(room, !new.is_sure);
        self.set_kind(room, new.kind);
        if let Some(from) = opening.and_then(|it| it.from) {
            let (here, own) = (self.room(from).storey, &mut self.plan.rooms[room.0].storey);
            *own = Some(new.storey_from(here)).filter(|it| *it != here).unwrap_or(*own);
        }
        Ok(vec![line.with("room", self.in_full(room, 0))])
    }

    /// Takes back the last answer's rooms, or those of one kind, and opens these where they were.
    fn redo(&mut self, told: &[Told], kind: Option<RoomKind>) -> Outcome {
        let is_wrong =
            |house: &Self, it: &Opening| kind.is_none_or(|kind| house.room(it.to).kind == kind);
        let wrong = self.latest.iter().filter(|it| is_wrong(self, it));
        let from = wrong.clone().next().ok_or(Unbuilt::NothingToMend)?.from;
        let line = Line::new("house-build-taken-back")
            .with("rooms", Arg::and(self.names(wrong.map(|it| it.to))));
        from.into_iter().for_each(|from| self.ask_next_about(from));
        while let Some(at) = self.latest.iter().rposition(|it| is_wrong(self, it)) {
            let opening = self.latest.remove(at);
            self.take_back(opening)?;
        }
        Ok([vec![line], self.open(told)?].concat())
    }

    /// Of the last answer's rooms, the likeliest to have been said for one of this kind.
    fn mistaken(&self, kind: RoomKind) -> Option<Room> {
        let families = [Trait::Bedroom, Trait::Bathroom, Trait::Closet, Trait::Outdoors];
        let is_kin = |own: RoomKind| families.iter().any(|it| own.has(*it) && kind.has(*it));
        let rooms = self.latest.iter().map(|opening| opening.to);
        self.doubtful().or(rooms.max_by_key(|room| is_kin(self.room(*room).kind)))
    }

    fn rename(&mut self, room: Room, name: &str) -> Outcome {
        let name = tidy_name(name).ok_or(Unbuilt::BadName)?;
        if self.is_taken(&name, Some(room)) {
            return Err(Unbuilt::NameTaken(name));
        }
        let line = Line::new("house-build-renamed").with("old", self.plan.name_of(room));
        self.plan.rooms[room.0].name = Some(name.clone());
        Ok(vec![line.with("name", name)])
    }

    /// It stays on its storey, unless the player says: a room can be like an attic anywhere.
    fn liken(&mut self, room: Room, like: &Mention) -> Outcome {
        if self.room(room).name.is_none() {
            self.plan.rooms[room.0].name = self.name_for(like, Some(room))?;
        }
        self.plan.rooms[room.0].word = None;
        self.set_doubt(room, false);
        self.set_kind(room, like.kind);
        let line = Line::new("house-build-noted").with("room", self.in_full(room, 0));
        let moved = like.level.map(|level| self.shift(room, level));
        Ok([line].into_iter().chain(moved.into_iter().flatten()).collect())
    }

    /// A key that came from a file is the player's, and stays.
    fn set_kind(&mut self, room: Room, kind: RoomKind) {
        if self.room(room).kind != kind
            && self.room(room).id.starts_with(self.room(room).kind.as_ref())
        {
            self.plan.rooms[room.0].id = self.free_key(kind);
        }
        self.plan.rooms[room.0].kind = kind;
    }

    /// The rooms that can only be reached through it go along.
    fn shift(&mut self, room: Room, level: Level) -> Vec<Line> {
        let storey = self.room(room).storey;
        let flights = match level {
            Level::Rise(flights) => flights,
            Level::Upstairs | Level::Stairs => storey.max(1) - storey,
            Level::Downstairs => storey.min(0) - storey,
        };
        let staying = match room {
            Room(0) => self.rooms().skip(1).collect(),
            _ => self.reach(Room(0), Some(room)),
        };
        let is_along = |it: &Room| !staying.contains(it) && self.room(*it).storey == storey;
        let moved = Vec::from_iter(self.rooms().filter(is_along));
        for Room(index) in &moved {
            self.plan.rooms[*index].storey = (storey + flights).clamp(-MOST_STOREYS, MOST_STOREYS);
        }
        let line = Line::new("house-storey-rooms").with("storey", self.plan.storey_name(room));
        vec![line.with("rooms", Arg::and(self.names(moved)))]
    }
}
