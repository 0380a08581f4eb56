//! The quickest way to solve a puzzle, by trying every position a turn at a time.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::super::rules::Phase;
use super::position::{Position, Use};
use super::squares::{Cell, Squares};
use super::yard::Yard;

/// One turn. From the action step, the first has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub to: Option<Cell>,
    pub using: Option<Use>,
}

pub struct Search<'a> {
    yard: &'a Yard,
    /// Each position at a turn's start, with the index of the one before and the turn between them.
    reached: Vec<(Position, Option<(usize, Turn)>)>,
    seen: FxHashSet<Position>,
    /// Many positions leave the rats in the same places. For each, the squares already moved to.
    moved_to: FxHashMap<Position, Squares>,
}

/// Nothing, if there is no way.
pub fn solve(yard: &Yard, from: Position) -> Option<Vec<Turn>> {
    Search::new(yard).run(from, usize::MAX)
}

impl<'a> Search<'a> {
    pub fn new(yard: &'a Yard) -> Self {
        let (reached, seen, moved_to) = Default::default();
        Self { yard, reached, seen, moved_to }
    }

    /// How many positions it has looked at.
    pub fn effort(&self) -> usize {
        self.reached.len()
    }

    /// Gives up after so many positions.
    pub fn run(&mut self, from: Position, most: usize) -> Option<Vec<Turn>> {
        self.reached.push((from, None));
        let mut next = 0;
        while next < self.effort() && self.effort() <= most {
            if self.go_on_from(next) {
                let back =
                    std::iter::successors(self.reached.last()?.1, |(at, _)| self.reached[*at].1);
                return Some(
                    Vec::from_iter(back).into_iter().rev().map(|(_, turn)| turn).collect(),
                );
            }
            next += 1;
        }
        None
    }

    /// Whether the last position that it added is solved.
    fn go_on_from(&mut self, index: usize) -> bool {
        let (yard, position) = (self.yard, self.reached[index].0);
        if position.phase == Phase::Act {
            return self.act(index, position, None, false);
        }
        let rats = position.landings(yard);
        let tried =
            self.moved_to.entry(Position { you: Cell::default(), rats, ..position }).or_default();
        let fresh = position.moves(yard, &rats) - *tried;
        *tried = *tried | fresh;
        fresh.cells().any(|to| {
            let mut moved = position;
            let is_stunned = moved.move_to(yard, rats, to);
            self.act(index, moved, Some(to), is_stunned)
        })
    }

    fn act(
        &mut self,
        index: usize,
        position: Position,
        to: Option<Cell>,
        is_stunned: bool,
    ) -> bool {
        let uses = Use::all().filter(|it| !is_stunned && position.count(it.item()) > 0);
        [None].into_iter().chain(uses.map(Some)).any(|using| {
            let acted = using.map_or(Some(position), |it| position.after(it));
            let Some(next) = acted.and_then(Position::after_bites) else { return false };
            if next.is_short_of_plugs(self.yard) || !self.seen.insert(next) {
                return false;
            }
            self.reached.push((next, Some((index, Turn { to, using }))));
            next.cheese.is_empty()
        })
    }
}
