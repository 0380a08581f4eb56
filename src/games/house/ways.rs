//! A house, and the ways through it.

use std::cmp::Reverse;
use std::ops::Index;

use itertools::Itertools;
use pathfinding::directed::bfs::{bfs, bfs_reach};

use super::kind::{RoomKind, Trait};
use super::plan::{Plan, Room, RoomPlan};
use crate::engine::Direction;

/// Where a plan has no bins, it gets one for so many rooms.
const ROOMS_PER_BIN: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub(super) plan: Plan,
    exits: Vec<Vec<Room>>,
    /// In doors. Where there is no way, it is as many as the house has rooms.
    distances: Vec<Vec<usize>>,
}

impl House {
    pub(super) fn new(plan: Plan) -> Self {
        let rooms = || (0..plan.rooms.len()).map(Room);
        let exits_of = |room| plan.doors_of(room).map(|(beyond, _)| beyond).sorted().collect();
        let exits: Vec<_> = rooms().map(exits_of).collect();
        let distances = rooms().map(|room| flood(&exits, room)).collect();
        let mut house = Self { plan, exits, distances };
        house.place_bins();
        house
    }

    /// The first where toys are played with, and each other as far as can be from the rest.
    fn place_bins(&mut self) {
        use RoomKind::*;
        if self.rooms().any(|room| self[room].has_bin) {
            return;
        }
        for _ in 0..self.size().div_ceil(ROOMS_PER_BIN) {
            let merit = |room: &Room| {
                let bins = self.rooms().filter(|other| self[*other].has_bin);
                let gap = bins.map(|bin| self.distance(*room, bin)).min().unwrap_or(1);
                let kind = self[*room].kind;
                let suits = matches!(kind, Playroom | FamilyRoom | LivingRoom | Garage | Mudroom)
                    || kind.has(Trait::Bedroom);
                (gap > 0, suits, gap, Reverse(*room))
            };
            if let Some(Room(index)) = self.rooms().max_by_key(merit) {
                self.plan.rooms[index].has_bin = true;
            }
        }
    }

    /// The house as it would be with only so many of its rooms.
    pub fn first_rooms(&self, count: usize) -> Self {
        let mut plan = self.plan.clone();
        plan.rooms.truncate(count);
        plan.doors.retain(|door| door.from.max(door.to) < Room(count));
        Self::new(plan)
    }

    pub fn size(&self) -> usize {
        self.plan.rooms.len()
    }

    pub fn rooms(&self) -> impl DoubleEndedIterator<Item = Room> + Clone + use<> {
        (0..self.size()).map(Room)
    }

    pub fn find(&self, id: &str) -> Option<Room> {
        self.rooms().find(|room| self[*room].id == id)
    }

    pub fn id(&self, room: Room) -> &str {
        &self[room].id
    }

    pub fn ids<'a>(&self, rooms: impl IntoIterator<Item = &'a Room>) -> Vec<String> {
        rooms.into_iter().map(|room| self[*room].id.clone()).collect()
    }

    /// Where play begins, if the plan says.
    pub fn start(&self) -> Option<Room> {
        self.plan.start
    }

    /// The room with the front door: the plan's, or else the likeliest.
    pub fn way_out(&self) -> Room {
        use RoomKind::*;
        let likely = [Foyer, Mudroom, CoveredEntry, Hallway, Garage];
        let demerit = |room: &Room| {
            let rank = likely.iter().position(|kind| *kind == self[*room].kind);
            (self[*room].storey.abs(), rank.unwrap_or(likely.len()))
        };
        self.plan.way_out.or(self.rooms().min_by_key(demerit)).unwrap_or(Room(0))
    }

    pub fn has(&self, room: Room, wanted: Trait) -> bool {
        match wanted {
            Trait::Upstairs => self[room].storey > 0,
            Trait::Underground => self[room].storey < 0,
            _ => self[room].kind.has(wanted),
        }
    }

    /// In the plan's order, which gives each exit its number.
    pub fn exits(&self, room: Room) -> &[Room] {
        &self.exits[room.0]
    }

    /// The compass direction of the door between two rooms, if it has one.
    pub fn direction(&self, from: Room, to: Room) -> Option<Direction> {
        self.plan.doors_of(from).find(|(beyond, _)| *beyond == to)?.1
    }

    pub fn beyond(&self, room: Room, direction: Direction) -> Option<Room> {
        Some(self.plan.doors_of(room).find(|(_, way)| *way == Some(direction))?.0)
    }

    pub fn has_compass(&self) -> bool {
        self.plan.doors.iter().any(|door| door.direction.is_some())
    }

    pub(super) fn reaches(&self, from: Room, to: Room) -> bool {
        self.distance(from, to) < self.size()
    }

    /// In doors.
    pub fn distance(&self, from: Room, to: Room) -> usize {
        self.distances[from.0][to.0]
    }

    /// The next room on a shortest way to another.
    pub fn toward(&self, from: Room, to: Room) -> Option<Room> {
        let is_closer = |next: &Room| self.distance(*next, to) < self.distance(from, to);
        self.exits(from).iter().copied().find(is_closer)
    }

    /// The shortest way to the nearest such room, both ends included.
    pub fn way_to(&self, from: Room, is_goal: impl Fn(Room) -> bool) -> Option<Vec<Room>> {
        bfs(&from, |room| self.exits(*room).iter().copied(), |room| is_goal(*room))
    }

    pub fn nearest(&self, from: Room, is_goal: impl Fn(Room) -> bool) -> Option<Room> {
        self.way_to(from, is_goal)?.pop()
    }

    /// The nearest room whose storey compares so with this room's.
    pub fn across_stairs(&self, from: Room, compares: fn(&i32, &i32) -> bool) -> Option<Room> {
        self.nearest(from, |room| compares(&self[room].storey, &self[from].storey))
    }
}

impl Index<Room> for House {
    type Output = RoomPlan;

    fn index(&self, room: Room) -> &RoomPlan {
        &self.plan.rooms[room.0]
    }
}

fn flood(exits: &[Vec<Room>], from: Room) -> Vec<usize> {
    let mut distances = vec![exits.len(); exits.len()];
    distances[from.0] = 0;
    for room in bfs_reach(from, |room| exits[room.0].iter().copied()) {
        let onward = distances[room.0] + 1;
        exits[room.0].iter().for_each(|next| distances[next.0] = distances[next.0].min(onward));
    }
    distances
}
