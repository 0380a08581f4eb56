//! Tests of the rules, and set scenes that the rest of the game's tests share.

mod chances;
mod districts;
mod properties;
mod turns;
mod upgrades;

use std::collections::BTreeSet;

use super::*;
use crate::engine::{Dice, Offset};

pub fn offset(north: i32, east: i32) -> Offset {
    Offset { north, east }
}

/// Scenes are built round the player, with offsets north and east.
impl Round {
    /// An open town of 15 by 15 with no rats, and one cheese in its north-west corner.
    pub fn scene(seed: u64) -> Self {
        let board = Board { cheese: vec![Square::new(1, 1)], ..Board::bare(Mode::Normal, 15) };
        Self { board, disguised: BTreeSet::new(), guards_due: Vec::new(), dice: Dice::new(seed) }
    }

    pub fn at(&self, north: i32, east: i32) -> Square {
        self.board.you.shifted(offset(north, east))
    }

    pub fn with(mut self, change: impl FnOnce(&mut Board)) -> Self {
        change(&mut self.board);
        self
    }

    pub fn acting(self) -> Self {
        self.with(|board| board.phase = Phase::Act)
    }

    pub fn cheese(self, north: i32, east: i32) -> Self {
        let at = self.at(north, east);
        self.with(|board| board.cheese.push(at))
    }

    pub fn smart(self, name: Name, north: i32, east: i32) -> Self {
        let rat = Rat::new(name, self.at(north, east), true);
        self.with(|board| board.rats.push(rat))
    }

    pub fn dim(self, name: Name, north: i32, east: i32) -> Self {
        let rat = Rat::new(name, self.at(north, east), false);
        self.with(|board| board.rats.push(rat))
    }

    pub fn disguised(mut self, name: Name, north: i32, east: i32) -> Self {
        self.disguised.insert(name);
        self.dim(name, north, east)
    }

    pub fn supply(self, kind: Item, north: i32, east: i32) -> Self {
        let supply = Supply { kind, at: self.at(north, east), count: kind.bundle() };
        self.with(|board| board.supplies.push(supply))
    }

    /// A house three squares wide and two deep, from its north-west corner.
    pub fn house(self, north: i32, east: i32) -> Self {
        let house =
            House { northwest: self.at(north, east), southeast: self.at(north - 1, east + 2) };
        self.with(|board| board.town.houses.push(house))
    }

    pub fn holding(self, upgrade: Upgrade) -> Self {
        self.with(|board| _ = board.quest.upgrades.insert(upgrade))
    }

    pub fn under(self, twist: Twist) -> Self {
        self.with(|board| board.quest.twist = Some(twist))
    }

    pub fn after(mut self, action: Action) -> Self {
        self.play(action).unwrap();
        self
    }
}

/// Any action at all, possible or not.
pub fn random_action(dice: &mut Dice) -> Action {
    use strum::VariantArray;
    let mut near = |span: usize| dice.below(2 * span + 1) as i32 - span as i32;
    let (by, square) = (offset(near(4), near(4)), Square::new(8 + near(8), 8 + near(8)));
    let (item, name) = (dice.pick(Item::VARIANTS).unwrap(), dice.pick(Name::TOWN).unwrap());
    match dice.below(14) {
        0..=2 => Action::Move(by),
        3 | 4 => Action::Go(Goal::Cheese),
        5 => Action::Go(Goal::Supply(dice.chance(50).then_some(item))),
        6 => Action::Go(Goal::Square(square)),
        7 => Action::Flee,
        8 | 9 => Action::Use(item),
        10 | 11 => Action::Use(Item::Bag),
        12 => Action::ThrowAt(name),
        _ => Action::Wait,
    }
}

pub const MODES: [Mode; 4] = [Mode::Easy, Mode::Normal, Mode::Hard, Mode::Classic];
