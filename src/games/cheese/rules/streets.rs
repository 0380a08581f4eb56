//! What a district has that a plain town has not: stalls, landmarks, lurkers and the King.

use super::{Board, House, Name, Round, Site, Square, Twist};

/// The first column or row of each rank of stalls. The lanes run between, through the middle.
const RANKS: [i32; 4] = [3, 6, 9, 12];
/// Stalls that are left out, to make little squares.
const GAPS: usize = 4;
const LANDMARK_SPACING: u32 = 3;

impl Round {
    pub(super) fn build_stalls(&mut self) {
        let stall = |column, row| House {
            northwest: Square::new(column, row),
            southeast: Square::new(column + 1, row + 1),
        };
        let mut stalls = RANKS.map(|row| RANKS.map(|column| stall(column, row))).concat();
        self.dice.shuffle(&mut stalls);
        self.board.town.houses = stalls.split_off(GAPS);
    }

    pub(super) fn furnish_district(&mut self, spare_rats: Vec<Name>) {
        let Some(twist) = self.board.quest.twist else { return };
        let mut cheese = self.board.cheese.clone();
        cheese.sort_by_key(|&at| self.board.nearness(at));
        if let (Twist::Court(_), Some(&hoard)) = (twist, cheese.last()) {
            self.post_guard(Name::KING, hoard);
        }
        if let Twist::Court(_) | Twist::Drains(_) = twist {
            self.board.quest.lurkers = spare_rats;
        }
        // Each cheese gets a landmark, from the farthest in, so the throne is by the King's.
        for &landmark in twist.district().landmarks() {
            let beside = cheese.pop().and_then(|cheese| self.board.site_beside(cheese));
            let at = beside.or_else(|| self.find_square(Board::is_fit_for_landmark));
            self.board.quest.sites.extend(at.map(|at| Site { landmark, at }));
        }
    }
}

impl Board {
    /// Upwind if possible, so that a walk to the landmark is a good way to the cheese.
    fn site_beside(&self, cheese: Square) -> Option<Square> {
        let free = cheese.around(1).filter(|&at| self.is_empty(at));
        free.min_by_key(|&at| (self.smells(at), self.nearness(at)))
    }

    fn is_fit_for_landmark(&self, square: Square) -> bool {
        let others = self.quest.sites.iter().map(|site| site.at).chain([self.you]);
        let mut others = others.chain(self.cheese.iter().copied());
        self.is_empty(square) && others.all(|at| at.distance(square) >= LANDMARK_SPACING)
    }
}
