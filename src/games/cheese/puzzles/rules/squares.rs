//! A set of squares of a small yard, as bits. A search handles millions of them.

use std::ops::{BitAnd, BitOr, Sub};

use super::super::super::rules::Square;

pub const LARGEST: i32 = 9;
/// One column more, so that nothing spreads from the end of a row to the start of the next.
const ROW: u8 = LARGEST as u8 + 1;
const EVERYWHERE: Squares = Squares::yard(LARGEST);

/// One square, as its bit's number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(u128);

impl Cell {
    pub fn of(Square { column, row }: Square) -> Option<Self> {
        let is_within = (1..=LARGEST).contains(&column) && (1..=LARGEST).contains(&row);
        is_within.then(|| Self((row - 1) as u8 * ROW + (column - 1) as u8))
    }

    pub fn square(self) -> Square {
        Square::new(i32::from(self.0 % ROW) + 1, i32::from(self.0 / ROW) + 1)
    }

    pub fn alone(self) -> Squares {
        Squares(1 << self.0)
    }

    pub fn distance(self, other: Self) -> u32 {
        self.square().distance(other.square())
    }

    pub fn blocks(self, other: Self) -> u32 {
        self.square().blocks(other.square())
    }
}

impl Squares {
    pub const fn yard(size: i32) -> Self {
        let (mut bits, mut row) = (0, 0);
        while row < size {
            bits |= ((1 << size) - 1) << (row * ROW as i32);
            row += 1;
        }
        Self(bits)
    }

    pub fn has(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// These, and all that so many steps over `open` squares lead to.
    pub fn flood(self, steps: u32, open: Self) -> Self {
        (0..steps).fold(self, |Self(bits), _| {
            let across = bits | bits << 1 | bits >> 1;
            Self(bits | (across | across << ROW | across >> ROW) & open.0)
        })
    }

    /// The same, through anything.
    pub fn within(self, range: u32) -> Self {
        self.flood(range, EVERYWHERE)
    }

    /// Those of them that are the fewest steps from `goal`. Nothing, if there is no way.
    pub fn nearest(self, goal: Self, open: Self) -> Self {
        let rings = std::iter::successors(Some(goal), |inner| {
            Some(inner.flood(1, open)).filter(|outer| outer != inner)
        });
        rings.map(|ring| ring & self).find(|met| !met.is_empty()).unwrap_or_default()
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let rests = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|bits| *bits != 0).map(|bits| Cell(bits.trailing_zeros() as u8))
    }
}

impl FromIterator<Cell> for Squares {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), |all, cell| all | cell.alone())
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
