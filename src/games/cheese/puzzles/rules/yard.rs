//! What never moves in a puzzle, and how one is written down.

use super::super::super::rules::{House, Item, Name, Square};
use super::squares::{Cell, Squares};

/// Each has its own place in a [`Position`](super::Position)'s rats.
pub const NAMES: [Name; 3] = [Name::Bongo, Name::Fifi, Name::Igor];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Yard {
    pub size: i32,
    /// The squares with no house on them.
    pub streets: Squares,
    /// Where each lies until it is picked up.
    pub supplies: Vec<(Item, Cell)>,
}

/// A puzzle before its first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub yard: Yard,
    pub you: Cell,
    pub cheese: Squares,
    /// With whether each is smart.
    pub rats: Vec<(Cell, bool)>,
    pub kit: Vec<Item>,
    pub is_plugged: bool,
}

impl Yard {
    /// No two houses touch, so each is the largest box from its north-west corner.
    pub fn houses(&self) -> Vec<House> {
        let (mut left, mut houses) = (Squares::yard(self.size) - self.streets, Vec::new());
        while let Some(northwest) = left.cells().next() {
            let whole = northwest.alone().flood(self.size.unsigned_abs(), left);
            let southeast = whole.cells().last().unwrap_or(northwest);
            houses.push(House { northwest: northwest.square(), southeast: southeast.square() });
            left = left - whole;
        }
        houses
    }
}

impl Start {
    /// From rows in the marks of the town's map.
    pub fn read(rows: &[&str], kit: Vec<Item>, is_plugged: bool) -> Option<Self> {
        let size = rows.len() as i32;
        let yard = Yard { size, streets: Squares::yard(size), supplies: Vec::new() };
        let (you, cheese, rats) = Default::default();
        let mut start = Self { yard, you, cheese, rats, kit, is_plugged };
        for (row, marks) in (1..).zip(rows) {
            for (column, mark) in (1..).zip(marks.split(' ')) {
                start.put(Cell::of(Square::new(column, row))?, mark)?;
            }
        }
        Some(start)
    }

    fn put(&mut self, cell: Cell, mark: &str) -> Option<()> {
        match mark {
            "." => {}
            "@" => self.you = cell,
            "#" => self.yard.streets = self.yard.streets - cell.alone(),
            "C" => self.cheese = self.cheese | cell.alone(),
            "r" | "R" => self.rats.push((cell, mark == "R")),
            _ => self.yard.supplies.push((Item::marked(mark.parse().ok()?)?, cell)),
        }
        Some(())
    }
}
