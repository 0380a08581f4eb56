//! A house under way, and what is still to be asked about it.

use std::collections::VecDeque;

use super::super::kind::RoomKind;
use super::super::plan::{FEWEST_ROOMS, LONGEST_NAME, Plan, Room, RoomPlan, tidy_name};
use super::super::ways::House;
use crate::engine::as_heard;

#[derive(Clone, Debug, Default)]
pub struct Builder {
    pub(in super::super) plan: Plan,
    /// The rooms whose kind is only the likeliest, and is to be asked about.
    pub(in super::super) doubts: Vec<Room>,
    /// The rooms whose doors have yet to be asked about, the next one first.
    pub(in super::super) agenda: VecDeque<Room>,
    /// What the last list of rooms did, which a correction is about.
    pub(in super::super) latest: Vec<Opening>,
    /// The file that it is to replace, if a finished house is being edited.
    pub original: Option<Original>,
}

#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// Nothing, for the front door.
    pub from: Option<Room>,
    pub to: Room,
    /// Otherwise only the door is.
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Original {
    pub name: String,
    pub text: String,
}

impl Builder {
    /// A house with no name of its own goes by its file's.
    pub fn editing(house: &House, original: Original) -> Self {
        Self { plan: house.plan.clone(), original: Some(original), ..Self::default() }
    }

    pub fn title(&self) -> &str {
        let file = self.original.as_ref().map(|original| original.name.as_str());
        self.plan.name.as_deref().or(file).unwrap_or_default()
    }

    /// Nothing, if that can be no name.
    pub fn retitled(&self, name: &str) -> Option<Self> {
        let plan = Plan { name: Some(tidy_name(name)?), ..self.plan.clone() };
        Some(Self { plan, ..self.clone() })
    }

    pub fn is_empty(&self) -> bool {
        self.plan.rooms.is_empty()
    }

    /// An edit goes on until the player ends it.
    pub fn is_complete(&self) -> bool {
        !self.is_empty() && self.agenda.is_empty() && !self.awaits_kind() && self.original.is_none()
    }

    pub fn awaits_kind(&self) -> bool {
        self.doubtful().is_some()
    }

    pub fn asks_about_room(&self) -> bool {
        self.awaits_kind() || self.current().is_some()
    }

    /// Whether there is a last answer for "I meant" to be about.
    pub fn can_be_corrected(&self) -> bool {
        !self.latest.is_empty()
    }

    /// Goes back to the last room, for a house that has come out too small.
    pub fn reopen(&mut self) {
        if self.is_complete() {
            self.agenda.extend(self.rooms().last());
        }
    }

    /// Nothing, while it is too small to play in.
    pub fn finish(&self) -> Option<House> {
        (self.plan.rooms.len() >= FEWEST_ROOMS).then(|| House::new(self.plan.clone()))
    }

    pub(super) fn rooms(&self) -> impl DoubleEndedIterator<Item = Room> + Clone + use<> {
        (0..self.plan.rooms.len()).map(Room)
    }

    pub(super) fn room(&self, room: Room) -> &RoomPlan {
        &self.plan.rooms[room.0]
    }

    /// The room whose doors come next.
    pub(super) fn current(&self) -> Option<Room> {
        self.agenda.front().copied()
    }

    pub(super) fn doubtful(&self) -> Option<Room> {
        self.doubts.first().copied()
    }

    pub(super) fn ask_next_about(&mut self, room: Room) {
        self.agenda.retain(|other| *other != room);
        self.agenda.push_front(room);
    }

    pub(in super::super) fn set_doubt(&mut self, room: Room, is_doubtful: bool) {
        self.doubts.retain(|other| *other != room);
        self.doubts.extend(is_doubtful.then_some(room));
        self.doubts.sort();
    }

    pub(in super::super) fn push(&mut self, own: RoomPlan, is_doubtful: bool) -> Room {
        let room = Room(self.plan.rooms.len());
        self.plan.rooms.push(own);
        self.set_doubt(room, is_doubtful);
        room
    }

    pub(in super::super) fn free_key(&self, kind: RoomKind) -> String {
        let is_free =
            |key: &String| self.plan.rooms.iter().all(|it| as_heard(&it.id) != as_heard(key));
        let numbered = (2..).map(|number| format!("{}-{number}", kind.as_ref()));
        [kind.as_ref().to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Whether a file would be refused for having this name beside another room's.
    pub(in super::super) fn is_taken(&self, name: &str, except: Option<Room>) -> bool {
        let mut others = self.rooms().filter(|room| Some(*room) != except).map(|it| self.room(it));
        others.any(|it| as_heard(it.name.as_deref().unwrap_or(it.kind.as_ref())) == as_heard(name))
    }

    /// The name, with a number if it needs one.
    pub(super) fn free_name(&self, name: &str, except: Option<Room>) -> Option<String> {
        let start: String = name.chars().take(LONGEST_NAME - " 60".len()).collect();
        let numbered = (2..).map(|number| format!("{start} {number}"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        tidy_name(&names.find(|name| !self.is_taken(name, except))?)
    }
}
