//! Version 1 of a town's save format. Players have these files: never change a name or a spelling.

use serde::{Deserialize, Serialize};

use super::super::rules::{
    Board, House, Item, Kit, Mode, Name, Phase, Quest, Rat, Round, Square, Supply, Town,
};
use crate::engine::{Dice, convert, frozen_enum, frozen_struct};

#[derive(Serialize, Deserialize)]
pub struct SaveV1 {
    board: BoardV1,
    disguised: Vec<NameV1>,
    guards_due: Vec<NameV1>,
    dice: Dice,
}

/// Names, for a save that adds to this one.
#[derive(Serialize, Deserialize)]
pub(super) struct NamesV1(Vec<NameV1>);

impl From<Vec<Name>> for NamesV1 {
    fn from(names: Vec<Name>) -> Self {
        Self(convert(names))
    }
}

impl From<NamesV1> for Vec<Name> {
    fn from(names: NamesV1) -> Self {
        convert(names.0)
    }
}

#[derive(Serialize, Deserialize)]
struct BoardV1 {
    mode: ModeV1,
    town: TownV1,
    turn: u32,
    phase: PhaseV1,
    you: SquareV1,
    health: u32,
    kit: KitV1,
    plugged: bool,
    shielded: bool,
    cheese: Vec<SquareV1>,
    rats: Vec<RatV1>,
    supplies: Vec<SupplyV1>,
}

#[derive(Serialize, Deserialize)]
struct TownV1 {
    size: i32,
    houses: Vec<HouseV1>,
}

/// Column, then row.
#[derive(Serialize, Deserialize)]
pub(super) struct SquareV1(i32, i32);

frozen_struct!(HouseV1 for House { northwest: SquareV1, southeast: SquareV1 });
frozen_struct!(RatV1 for Rat { name: NameV1, at: SquareV1, smart: bool, fleeing: u32 });
frozen_struct!(SupplyV1 for Supply { kind: ItemV1, at: SquareV1, count: u32 });
frozen_struct!(KitV1 for Kit {
    bags: u32, kitties: u32, plugs: u32, lid: u32, baguettes: u32, mints: u32,
});
frozen_enum!(ModeV1 for Mode {
    Normal = "normal", Easy = "easy", Hard = "hard", Classic = "classic",
    Campaign = "campaign", District = "district",
});
frozen_enum!(PhaseV1 for Phase { Move = "move", Act = "act" });
frozen_enum!(ItemV1 for Item {
    Bag = "bag", Kitty = "kitty", Plug = "plug", Lid = "lid", Baguette = "baguette", Mint = "mint",
});
frozen_enum!(NameV1 for Name {
    Bongo = "bongo", Dudley = "dudley", Fifi = "fifi", Gizmo = "gizmo", Igor = "igor",
    Lulu = "lulu", Nacho = "nacho", Oscar = "oscar", Pablo = "pablo", Rufus = "rufus",
    Waldo = "waldo", Ziggy = "ziggy",
    Alfonso = "alfonso", Cosmo = "cosmo", Elvis = "elvis", Hector = "hector", Jasper = "jasper",
    Kiki = "kiki", Monty = "monty", Quentin = "quentin", Sasha = "sasha", Ursula = "ursula",
    Vinnie = "vinnie", Xavier = "xavier", Yoko = "yoko", Titus = "titus",
});

impl From<Square> for SquareV1 {
    fn from(square: Square) -> Self {
        Self(square.column, square.row)
    }
}

impl From<SquareV1> for Square {
    fn from(SquareV1(column, row): SquareV1) -> Self {
        Self { column, row }
    }
}

pub fn write(round: &Round) -> SaveV1 {
    let Round { board, disguised, guards_due, dice } = round.clone();
    let board = BoardV1 {
        mode: board.mode.into(),
        town: TownV1 { size: board.town.size, houses: convert(board.town.houses) },
        turn: board.turn,
        phase: board.phase.into(),
        you: board.you.into(),
        health: board.health,
        kit: board.kit.into(),
        plugged: board.plugged,
        shielded: board.shielded,
        cheese: convert(board.cheese),
        rats: convert(board.rats),
        supplies: convert(board.supplies),
    };
    SaveV1 { board, disguised: convert(disguised), guards_due: convert(guards_due), dice }
}

pub fn read(save: SaveV1, quest: Quest) -> Round {
    let SaveV1 { board, disguised, guards_due, dice } = save;
    let board = Board {
        mode: board.mode.into(),
        town: Town { size: board.town.size, houses: convert(board.town.houses) },
        turn: board.turn,
        phase: board.phase.into(),
        you: board.you.into(),
        health: board.health,
        kit: board.kit.into(),
        plugged: board.plugged,
        shielded: board.shielded,
        cheese: convert(board.cheese),
        rats: convert(board.rats),
        supplies: convert(board.supplies),
        quest,
    };
    Round { board, disguised: convert(disguised), guards_due: convert(guards_due), dice }
}
