//! The streets and houses.

use super::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Town {
    pub size: i32,
    pub houses: Vec<House>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub northwest: Square,
    pub southeast: Square,
}

impl House {
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let Self { northwest, southeast } = self;
        (northwest.row..=southeast.row).flat_map(move |row| {
            (northwest.column..=southeast.column).map(move |column| Square::new(column, row))
        })
    }

    /// To its nearest square: 0 from inside.
    pub fn distance(self, from: Square) -> u32 {
        let column = from.column.max(self.northwest.column).min(self.southeast.column);
        let row = from.row.max(self.northwest.row).min(self.southeast.row);
        from.distance(Square::new(column, row))
    }
}

impl Town {
    pub const SMALLEST: u32 = 15;
    /// The size of every district.
    pub const USUAL: i32 = Self::SMALLEST.cast_signed();
    pub const LARGEST: u32 = 99;

    pub fn contains(&self, square: Square) -> bool {
        (1..=self.size).contains(&square.column) && (1..=self.size).contains(&square.row)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let southeast = Square::new(self.size, self.size);
        House { northwest: Square::new(1, 1), southeast }.squares()
    }

    pub fn house_squares(&self) -> impl Iterator<Item = Square> {
        self.houses.iter().flat_map(|house| house.squares())
    }

    pub fn has_house_within(&self, range: u32, square: Square) -> bool {
        self.houses.iter().any(|house| house.distance(square) <= range)
    }
}
