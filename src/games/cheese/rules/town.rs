//! The streets and houses, and the ways through them.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Square;
use crate::engine::Direction;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Town {
    pub size: i32,
    pub houses: Vec<House>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// Floods outward from `starts` for up to `limit` steps, round the houses and `walls`.
    pub fn routes(
        &self,
        starts: impl IntoIterator<Item = Square>,
        walls: impl IntoIterator<Item = Square>,
        limit: u32,
    ) -> Routes {
        let side = usize::try_from(self.size).unwrap_or(0);
        let mut routes = Routes { side, cells: vec![Cell::Unreached; side * side] };
        for wall in self.house_squares().chain(walls) {
            routes.mark(wall, Cell::Wall);
        }
        let mut frontier: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
        for &(start, _) in &frontier {
            routes.mark(start, Cell::Reached(0));
        }
        while let Some((square, steps)) = frontier.pop_front()
            && u32::from(steps) < limit
        {
            for direction in Direction::VARIANTS {
                let next = square.shifted(direction.offset());
                if routes.cell(next) == Some(Cell::Unreached) {
                    routes.mark(next, Cell::Reached(steps + 1));
                    frontier.push_back((next, steps + 1));
                }
            }
        }
        routes
    }
}

/// How many steps each square lies from a start. It is a flat grid, not a general graph search,
/// because a turn floods the town several times and the largest has 9,801 squares.
pub struct Routes {
    side: usize,
    cells: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Unreached,
    Wall,
    Reached(u16),
}

impl Routes {
    pub const UNLIMITED: u32 = u32::MAX;

    pub fn steps(&self, square: Square) -> Option<u32> {
        match self.cell(square)? {
            Cell::Reached(steps) => Some(steps.into()),
            Cell::Unreached | Cell::Wall => None,
        }
    }

    /// For ranking squares: one with no way to it comes last.
    pub fn rank(&self, square: Square) -> u32 {
        self.steps(square).unwrap_or(u32::MAX)
    }

    pub fn reaches(&self, square: Square) -> bool {
        self.steps(square).is_some()
    }

    pub fn reaches_everywhere(&self) -> bool {
        !self.cells.contains(&Cell::Unreached)
    }

    fn index(&self, square: Square) -> Option<usize> {
        let inside = |n: i32| usize::try_from(n).ok()?.checked_sub(1).filter(|&n| n < self.side);
        Some(inside(square.row)? * self.side + inside(square.column)?)
    }

    fn cell(&self, square: Square) -> Option<Cell> {
        self.cells.get(self.index(square)?).copied()
    }

    fn mark(&mut self, square: Square, mark: Cell) {
        if let Some(cell) = self.index(square).and_then(|index| self.cells.get_mut(index)) {
            *cell = mark;
        }
    }
}
