//! Where rooms lie: a compass for a plan that has none, and a square for each room in a picture.

use std::collections::BTreeMap;

use itertools::Itertools;
use strum::VariantArray;

use super::plan::{Door, Room};
use super::ways::House;
use crate::engine::{Direction, Mark, Offset, Picture, PlanRoom, RoomState};

pub const COLUMNS: i32 = 4;

/// A room's state and marks in a picture, unless it is left out.
type Look = Option<(RoomState, Vec<Mark>)>;
/// A room, its column and its row.
type Square = (Room, (i32, i32));

impl House {
    /// With a direction for each door within a storey, as far as the eight go round.
    pub fn with_compass(&self) -> Self {
        let mut plan = self.plan.clone();
        let mut places = BTreeMap::new();
        for (index, Door { from, to, direction }) in self.doors_outward() {
            // One end of a door is always placed before the other, unless it opens a storey.
            let (known, new, sign) = match places.contains_key(&to) && !places.contains_key(&from) {
                true => (to, from, -1),
                false => (from, to, 1),
            };
            let origin = *places.entry(known).or_insert(Offset::default());
            let misfit = |way: &Direction| {
                let place = origin + way.times(sign);
                let is_there = |(room, at): (&Room, &Offset)| {
                    *at == place && self[*room].storey == self[new].storey
                };
                places.get(&new).map_or(places.iter().any(is_there), |own| *own != place)
            };
            let free = Direction::VARIANTS.iter().filter(|way| plan.has_wall(from, to, **way));
            if let Some(way) = direction.or(free.copied().min_by_key(misfit)) {
                plan.doors[index].direction = Some(way);
                places.entry(new).or_insert(origin + way.times(sign));
            }
        }
        Self::new(plan)
    }

    /// The doors that are not stairs, from the first room outward.
    fn doors_outward(&self) -> impl Iterator<Item = (usize, Door)> {
        let doors = self.plan.doors.iter().copied().enumerate();
        let level = doors.filter(|(_, door)| self[door.from].storey == self[door.to].storey);
        level.sorted_by_key(|(_, door)| {
            self.distance(Room(0), door.from) + self.distance(Room(0), door.to)
        })
    }

    pub fn picture(&self, storey: i32, draw: impl Fn(Room) -> Look) -> Picture {
        let rooms: Vec<Room> = self.rooms().filter(|room| self[*room].storey == storey).collect();
        let in_rows = || (0..).map(|at| (at % COLUMNS + 1, at / COLUMNS + 1)).take(rooms.len());
        let squares = self.with_compass().squares(&rooms).unwrap_or_else(|| in_rows().collect());
        self.picture_on(rooms.into_iter().zip(squares).collect(), draw)
    }

    pub fn picture_on(&self, squares: Vec<Square>, draw: impl Fn(Room) -> Look) -> Picture {
        let drawn = squares.into_iter().filter_map(|(room, (column, row))| {
            let (state, marks) = draw(room)?;
            let (column, row) = (column.unsigned_abs(), row.unsigned_abs());
            let (name, walk) = (self.name(room), self.go(room));
            Some((room, PlanRoom { name, walk, column, row, state, marks }))
        });
        Picture::plan(drawn.collect(), |room, other| self.exits(room).contains(&other))
    }

    /// For rooms in order, columns and rows by the compass, if that gives each room a square of its own.
    fn squares(&self, rooms: &[Room]) -> Option<Vec<(i32, i32)>> {
        let mut placed = vec![(*rooms.first()?, Offset::default())];
        while placed.len() < rooms.len() {
            let rest = rooms.iter().filter(|room| placed.iter().all(|(done, _)| done != *room));
            let next = rest.cartesian_product(&placed).find_map(|(room, (from, at))| {
                Some((*room, *at + self.direction(*from, *room)?.offset()))
            });
            placed.push(next.filter(|(_, new)| placed.iter().all(|(_, taken)| taken != new))?);
        }
        let places: Vec<Offset> = placed.into_iter().sorted().map(|(_, place)| place).collect();
        let west = places.iter().map(|place| place.east).min()?;
        let north = places.iter().map(|place| place.north).max()?;
        let square = |place: &Offset| (place.east - west + 1, north - place.north + 1);
        let squares: Vec<_> = places.iter().map(square).collect();
        squares.iter().all(|(column, _)| *column <= COLUMNS).then_some(squares)
    }
}
