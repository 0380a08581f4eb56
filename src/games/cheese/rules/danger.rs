//! What the rats could do next, going by appearances.

use std::cmp::Reverse;

use super::{Board, Name, Rat, Refusal, Routes, Square, odds};

pub struct Danger<'a> {
    board: &'a Board,
    /// Each rat that is near enough to matter, and the squares where its move could end.
    reaches: Vec<(Rat, Vec<Square>)>,
}

impl<'a> Danger<'a> {
    pub fn on(board: &'a Board) -> Self {
        // Other rats are no wall here: they may have moved on by then.
        let reach = |rat: Rat| {
            let stride = if rat.fleeing > 0 { 0 } else { odds::RAT_STRIDE };
            let routes = Routes::flood(&board.town, [rat.at], board.cheese.iter().copied(), stride);
            (rat, rat.at.around(stride).filter(|&square| routes.reaches(square)).collect())
        };
        // A rat on its last move of flight may be cornered, and bite from where it stands.
        let near = board.rats_within(board.stride() + odds::RAT_STRIDE + 1).into_iter();
        let roamers = near.filter(|rat| rat.fleeing <= 1 && !rat.is_king()).map(reach);
        let king = board.rat(Name::KING).zip(board.king_landing());
        let announced = king.into_iter().chain(board.emerging_rat().map(|rat| (rat, rat.at)));
        Self { board, reaches: roamers.chain(announced.map(|(rat, at)| (rat, vec![at]))).collect() }
    }

    /// The rats that could bite a player whose next move ended here.
    pub fn biters(&self, square: Square) -> impl Iterator<Item = Rat> {
        let is_beside = move |at: &Square| at.distance(square) <= 1;
        let able = self.reaches.iter().filter(move |(_, reach)| reach.iter().any(is_beside));
        able.map(|&(rat, _)| rat)
    }

    /// The bites to expect there, in hundredths.
    pub fn harm(&self, square: Square) -> u32 {
        self.biters(square).map(|rat| rat.bite_chance(self.board.shielded)).sum()
    }

    pub fn is_safe(&self, square: Square) -> bool {
        !self.board.smells(square) && self.biters(square).next().is_none()
    }

    /// The best square to run to: out of reach, out of the smell, and far from the rats.
    pub fn refuge(&self) -> Result<Square, Refusal> {
        let Board { you, rats, .. } = self.board;
        if rats.is_empty() {
            return Err(Refusal::NoRats);
        }
        let lead =
            |to: Square| rats.iter().map(|rat| (rat.at.distance(to), rat.at.blocks(to))).min();
        let moves = self.board.moves().into_iter().filter(|to| to != you);
        moves
            .min_by_key(|&to| (self.harm(to), self.board.smells(to), Reverse(lead(to))))
            .ok_or(Refusal::HemmedIn)
    }
}
