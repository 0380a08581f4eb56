//! How many steps each square lies from a start.
//!
//! This is a flat grid and no general graph search, because a turn floods the town several times
//! and the largest has 9,801 squares. A ring of wall round it saves checking for the edge.

use std::collections::VecDeque;

use super::{Square, Town};

const UNREACHED: u16 = u16::MAX;
const WALL: u16 = u16::MAX - 1;

pub struct Routes {
    size: usize,
    /// Row by row, from row 0 and column 0.
    steps: Vec<u16>,
}

impl Routes {
    pub const UNLIMITED: u32 = u32::MAX;

    /// Floods outward from `starts` for up to `limit` steps, round the houses and `walls`.
    pub(super) fn flood(
        town: &Town,
        starts: impl IntoIterator<Item = Square>,
        walls: impl IntoIterator<Item = Square>,
        limit: u32,
    ) -> Self {
        let size = usize::try_from(town.size).unwrap_or(0);
        let width = size + 2;
        let mut routes = Self { size, steps: vec![WALL; width * width] };
        let rows = routes.steps.chunks_mut(width).skip(1).take(size);
        rows.filter_map(|row| row.get_mut(1..=size)).for_each(|street| street.fill(UNREACHED));
        for wall in town.house_squares().chain(walls) {
            routes.mark(wall, WALL);
        }
        let starts = starts.into_iter().filter_map(|start| Some((routes.mark(start, 0)?, 0)));
        let mut frontier: VecDeque<(usize, u16)> = starts.collect();
        while let Some((at, steps)) = frontier.pop_front()
            && u32::from(steps) < limit
        {
            let (north, south) = (at - width, at + width);
            for next in [north - 1, north, north + 1, at - 1, at + 1, south - 1, south, south + 1] {
                if let Some(cell @ &mut UNREACHED) = routes.steps.get_mut(next) {
                    *cell = steps + 1;
                    frontier.push_back((next, steps + 1));
                }
            }
        }
        routes
    }

    pub fn steps(&self, square: Square) -> Option<u32> {
        let steps = *self.steps.get(self.index(square)?)?;
        (steps < WALL).then_some(steps.into())
    }

    /// For ranking squares: one with no way to it comes last.
    pub fn rank(&self, square: Square) -> u32 {
        self.steps(square).unwrap_or(u32::MAX)
    }

    pub fn reaches(&self, square: Square) -> bool {
        self.steps(square).is_some()
    }

    pub fn reaches_everywhere(&self) -> bool {
        !self.steps.contains(&UNREACHED)
    }

    fn index(&self, square: Square) -> Option<usize> {
        let inside = |n: i32| usize::try_from(n).ok().filter(|n| (1..=self.size).contains(n));
        Some(inside(square.row)? * (self.size + 2) + inside(square.column)?)
    }

    /// Returns the square's index, if it is in town.
    fn mark(&mut self, square: Square, steps: u16) -> Option<usize> {
        let index = self.index(square)?;
        *self.steps.get_mut(index)? = steps;
        Some(index)
    }
}
