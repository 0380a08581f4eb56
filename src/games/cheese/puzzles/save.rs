//! What a save of a puzzle holds. Players have these files: never change a name or a spelling.

use itertools::Itertools;

use super::super::rules::{Item, Phase, Square, odds};
use super::puzzle::Puzzle;
use super::rules::{Cell, LARGEST, Position, Runner, Squares, Yard};
use crate::engine::{Flaw, Frozen, Saved, Setup, frozen_enum, frozen_struct};

type Context = ();

/// Any more, and a search for a hint could take too long.
const MOST_THINGS: usize = 5;
const MOST_ITEMS: u32 = 8;

frozen_struct!(pub PuzzleV1 for Puzzle {
    level: Option<u32>,
    par: u32,
    yard: YardV1,
    position: PositionV1,
    turn: u32,
    is_bitten: bool,
});
frozen_struct!(YardV1 for Yard { size: i32, streets: CellsV1, supplies: Vec<(ItemV1, CellV1)> });
frozen_struct!(PositionV1 for Position {
    you: CellV1,
    cheese: CellsV1,
    rats: [Option<RunnerV1>; 3],
    taken: u8,
    kit: [u8; 6],
    is_plugged: bool,
    is_shielded: bool,
    phase: PhaseV1,
});
frozen_struct!(RunnerV1 for Runner { at: CellV1, is_smart: bool, fleeing: u8 });
frozen_enum!(PhaseV1 for Phase { Move = "move", Act = "act" });
frozen_enum!(ItemV1 for Item {
    Bag = "bag", Kitty = "kitty", Plug = "plug", Lid = "lid", Baguette = "baguette", Mint = "mint",
});

/// A column and a row.
#[derive(serde::Serialize, serde::Deserialize)]
struct CellV1(i32, i32);

#[derive(serde::Serialize, serde::Deserialize)]
struct CellsV1(Vec<CellV1>);

impl Frozen<Cell, Context> for CellV1 {
    fn freeze(cell: Cell, _: &Context) -> Self {
        Self(cell.square().column, cell.square().row)
    }

    fn thaw(self, _: &Context) -> Result<Cell, Flaw> {
        Cell::of(Square::new(self.0, self.1)).ok_or(Flaw::Impossible)
    }
}

impl Frozen<Squares, Context> for CellsV1 {
    fn freeze(squares: Squares, _: &Context) -> Self {
        Self(squares.cells().map(|cell| CellV1::freeze(cell, &())).collect())
    }

    fn thaw(self, _: &Context) -> Result<Squares, Flaw> {
        self.0.into_iter().map(|cell| cell.thaw(&())).collect()
    }
}

impl Saved for Puzzle {
    type Save = PuzzleV1;

    fn save(&self) -> PuzzleV1 {
        PuzzleV1::freeze(self.clone(), &())
    }

    fn restore(setup: &Setup, save: PuzzleV1) -> Result<Self, Flaw> {
        let game: Self = save.thaw(&())?;
        let Self { yard, position, .. } = &game;
        Flaw::Option("level").unless(game.level == setup.level)?;
        Flaw::Impossible.unless((1..=LARGEST).contains(&yard.size))?;
        let rats = || position.rats.iter().flatten();
        let bodies = Vec::from_iter(
            rats().map(|rat| rat.at).chain(position.cheese.cells()).chain([position.you]),
        );
        let mut placed = bodies.iter().chain(yard.supplies.iter().map(|(_, at)| at));
        let is_sound = (yard.streets - Squares::yard(yard.size)).is_empty()
            && placed.all(|cell| yard.streets.has(*cell))
            && bodies.iter().all_unique()
            && bodies.len() + yard.supplies.len() <= MOST_THINGS + 1
            && position.kit.iter().map(|count| u32::from(*count)).sum::<u32>() <= MOST_ITEMS
            && rats().all(|rat| u32::from(rat.fleeing) <= odds::MINT_MOVES);
        Flaw::Impossible.unless(is_sound).map(|()| game)
    }
}
