//! A place in town.

use crate::engine::Offset;

/// Counted from 1 at the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub column: i32,
    pub row: i32,
}

impl Square {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    pub fn shifted(self, by: Offset) -> Self {
        Self::new(self.column.saturating_add(by.east), self.row.saturating_sub(by.north))
    }

    pub fn offset_to(self, other: Self) -> Offset {
        Offset {
            north: self.row.saturating_sub(other.row),
            east: other.column.saturating_sub(self.column),
        }
    }

    pub fn distance(self, other: Self) -> u32 {
        self.offset_to(other).distance()
    }

    /// The distance without diagonals. Among equally short ways it picks the straightest.
    pub fn blocks(self, other: Self) -> u32 {
        self.column.abs_diff(other.column).saturating_add(self.row.abs_diff(other.row))
    }

    /// Every square within `range`, this one included, whether in town or not.
    pub fn around(self, range: u32) -> impl Iterator<Item = Self> {
        let range = range.cast_signed();
        (-range..=range).flat_map(move |north| {
            (-range..=range).map(move |east| self.shifted(Offset { north, east }))
        })
    }
}
