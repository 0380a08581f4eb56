//! What Sarah hears, and which rooms that leaves. It is never false.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::engine::Direction;
use crate::games::house::{Flooring, Hiding, House, Landmark, Room};

/// A sound is close from so many rooms away, or fewer.
pub const NEAR: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// The room next door that it comes through. Nothing, if he is in hers.
    pub through: Option<Room>,
    pub is_near: bool,
    pub noise: Noise,
    /// His room, when she has settled it.
    pub settled: Option<Room>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noise {
    Steps(Flooring),
    Stairs,
    Brushes(Landmark),
    Tries(Hiding),
    /// By the storm. It counts as close, as she cannot tell that it is not.
    Drowned,
}

/// How a door is known from one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    Compass(Direction),
    Up,
    Down,
    /// By the room beyond, where the others have run out.
    Door(Room),
}

impl Way {
    pub fn between(house: &House, from: Room, to: Room) -> Self {
        let rise = |next: Room| (house[next].storey - house[from].storey).signum();
        let is_first = house.exits(from).iter().find(|next| rise(**next) == rise(to)) == Some(&to);
        match (house.direction(from, to), rise(to)) {
            (Some(direction), _) => Self::Compass(direction),
            (None, 1) if is_first => Self::Up,
            (None, -1) if is_first => Self::Down,
            (None, _) => Self::Door(to),
        }
    }

    /// Each with the room that it leads to, in the compass's order.
    pub fn all(house: &House, from: Room) -> Vec<(Self, Room)> {
        house.exits(from).iter().map(|to| (Self::between(house, from, *to), *to)).sorted().collect()
    }
}

impl Noise {
    pub fn of_step(house: &House, from: Room, to: Room) -> Self {
        let is_level = house[from].storey == house[to].storey;
        if is_level { Self::Steps(house[to].kind.floor()) } else { Self::Stairs }
    }

    /// He has just changed rooms, and so will stay where he is for a move.
    pub fn is_step(self) -> bool {
        matches!(self, Self::Steps(_) | Self::Stairs)
    }
}

impl Evidence {
    pub fn new(house: &House, hers: Room, his: Room, noise: Noise) -> Self {
        let is_near = house.distance(hers, his) <= NEAR || noise == Noise::Drowned;
        Self { through: house.toward(hers, his), is_near, noise, settled: None }
    }

    /// Whether he is heard near by, in another room. A drowned sound tells no distance.
    pub fn sounds_close(self) -> bool {
        self.through.is_some() && self.is_near && self.noise != Noise::Drowned
    }

    /// Where he may be now, given where he may have been a move ago.
    pub fn narrow(self, house: &House, hers: Room, before: &BTreeSet<Room>) -> BTreeSet<Room> {
        let made_it = |room: Room| match self.noise {
            Noise::Tries(_) => before.contains(&room),
            Noise::Brushes(it) => before.contains(&room) && house[room].kind.landmark() == it,
            Noise::Drowned => before.iter().any(|from| house.distance(*from, room) <= 1),
            step => house
                .exits(room)
                .iter()
                .any(|from| before.contains(from) && Noise::of_step(house, *from, room) == step),
        };
        let fits = |room: &Room| match self.settled {
            Some(his) => his == *room,
            None => Self::new(house, hers, *room, self.noise) == self && made_it(*room),
        };
        house.rooms().filter(fits).collect()
    }
}
