//! The hiding places of a house.

use crate::games::house::{House, Place, Room};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub room: Room,
    /// Rooms of one kind have the same ones.
    pub id: &'static str,
}

impl Spot {
    /// In the order that they are searched.
    pub fn all_in(house: &House, room: Room) -> impl Iterator<Item = Self> + use<> {
        house[room].kind.spots().into_iter().map(move |(_, id)| Self { room, id })
    }

    pub fn all(house: &House) -> impl Iterator<Item = Self> {
        house.rooms().flat_map(|room| Self::all_in(house, room))
    }

    /// The one of that name that is nearest to a room.
    pub fn find(house: &House, id: &str, near: Room) -> Option<Self> {
        let named = Self::all(house).filter(|spot| spot.id == id);
        named.min_by_key(|spot| house.distance(near, spot.room))
    }

    pub fn hides(self, house: &House, place: Place) -> bool {
        house[self.room].kind.spots().contains(&(place, self.id))
    }
}
