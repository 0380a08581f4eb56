//! All that can change in a puzzle, and a turn: move and smell, rats, one item, bites.

use std::cmp::Reverse;

use strum::VariantArray;

use super::super::super::rules::{Item, Phase, odds};
use super::squares::{Cell, Squares};
use super::yard::{NAMES, Start, Yard};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub you: Cell,
    pub cheese: Squares,
    pub rats: Runners,
    /// A bit for each of the yard's supplies that has been picked up.
    pub taken: u8,
    /// How many of each item.
    pub kit: [u8; Item::VARIANTS.len()],
    pub is_plugged: bool,
    pub is_shielded: bool,
    pub phase: Phase,
}

pub type Runners = [Option<Runner>; NAMES.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Runner {
    pub at: Cell,
    pub is_smart: bool,
    pub fleeing: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Item(Item),
    /// At the rat in this place among the names.
    Throw(usize),
}

impl Use {
    pub fn item(self) -> Item {
        if let Self::Item(item) = self { item } else { Item::Kitty }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let others = Item::VARIANTS.iter().filter(|item| **item != Item::Kitty);
        others.copied().map(Self::Item).chain((0..NAMES.len()).map(Self::Throw))
    }
}

fn squares_of(rats: &Runners) -> Squares {
    rats.iter().flatten().map(|rat| rat.at).collect()
}

impl Position {
    /// Bongo is the first guard, and Fifi the first smart rat.
    pub fn at(start: &Start) -> Self {
        let (mut rats, mut kit) = (Runners::default(), [0; Item::VARIANTS.len()]);
        for &(at, is_smart) in &start.rats {
            let order = if is_smart { [1, 2, 0] } else { [0, 2, 1] };
            let slot = order.into_iter().find(|slot| rats[*slot].is_none());
            slot.into_iter()
                .for_each(|slot| rats[slot] = Some(Runner { at, is_smart, fleeing: 0 }));
        }
        start.kit.iter().for_each(|item| kit[*item as usize] += 1);
        let &Start { you, cheese, is_plugged, .. } = start;
        Self {
            you,
            cheese,
            rats,
            taken: 0,
            kit,
            is_plugged,
            is_shielded: false,
            phase: Phase::Move,
        }
    }

    pub fn count(&self, item: Item) -> u32 {
        self.kit[item as usize].into()
    }

    pub fn supplies<'a>(&self, yard: &'a Yard) -> impl Iterator<Item = (Item, Cell)> + use<'a> {
        let (all, taken) = (yard.supplies.iter().enumerate(), self.taken);
        all.filter(move |(bit, _)| taken >> bit & 1 == 0).map(|(_, supply)| *supply)
    }

    pub fn smell(&self) -> Squares {
        self.cheese.within(odds::SMELL_RANGE)
    }

    pub fn open(&self, yard: &Yard) -> Squares {
        yard.streets - self.cheese
    }

    /// The rats as they will be after the player's next move, whatever that is.
    pub fn landings(&self, yard: &Yard) -> Runners {
        let (mut rats, you, open) = (self.rats, self.you, self.open(yard));
        for slot in 0..rats.len() {
            let Some(rat) = rats[slot] else { continue };
            let gap = rat.at.distance(you);
            let reach =
                || rat.at.alone().flood(odds::RAT_STRIDE, open - squares_of(&rats) - you.alone());
            let to = if rat.fleeing > 0 {
                reach().cells().min_by_key(|to| Reverse((to.distance(you), to.blocks(you))))
            } else if gap > 1 && (rat.is_smart || gap <= odds::DIM_SIGHT) {
                reach().nearest(you.alone(), open).cells().min_by_key(|to| to.blocks(you))
            } else {
                None
            };
            rats[slot] = Some(Runner {
                at: to.unwrap_or(rat.at),
                fleeing: rat.fleeing.saturating_sub(1),
                ..rat
            });
        }
        rats
    }

    /// Where the move can end, given those. Staying counts.
    pub fn moves(&self, yard: &Yard, landings: &Runners) -> Squares {
        let open = self.open(yard) - squares_of(&self.rats);
        self.you.alone().flood(odds::STRIDE, open) - squares_of(landings)
    }

    /// Gives whether the smell has stunned the player.
    pub fn move_to(&mut self, yard: &Yard, landings: Runners, to: Cell) -> bool {
        let is_stunned = !self.is_plugged && self.smell().has(to);
        (self.you, self.rats, self.is_plugged, self.phase) = (to, landings, false, Phase::Act);
        for (bit, (item, at)) in yard.supplies.iter().enumerate() {
            if *at == to && self.taken >> bit & 1 == 0 {
                self.taken |= 1 << bit;
                self.kit[*item as usize] += 1;
            }
        }
        is_stunned
    }

    /// The places of the rats that are so near.
    pub fn rats_within(&self, range: u32) -> impl Iterator<Item = usize> + use<> {
        let Self { rats, you, .. } = *self;
        (0..rats.len())
            .filter(move |slot| rats[*slot].is_some_and(|it| it.at.distance(you) <= range))
    }

    pub fn biters(&self) -> impl Iterator<Item = usize> + use<> {
        let rats = self.rats;
        self.rats_within(1).filter(move |slot| rats[*slot].is_some_and(|it| it.fleeing == 0))
    }

    /// Nothing, if it cannot be used.
    pub fn after(mut self, using: Use) -> Option<Self> {
        let (item, you) = (using.item(), self.you);
        self.kit[item as usize] = self.kit[item as usize].checked_sub(1)?;
        let before = self;
        match using {
            Use::Throw(slot) => {
                _ = self.rats[slot].take_if(|it| it.at.distance(you) <= odds::THROW_RANGE)
            }
            Use::Item(Item::Bag) => {
                self.cheese =
                    self.cheese - (self.cheese & you.alone().within(1)).cells().next()?.alone();
            }
            Use::Item(Item::Plug) => self.is_plugged = true,
            Use::Item(Item::Lid) => self.is_shielded = true,
            Use::Item(Item::Baguette) => {
                self.rats_within(1).for_each(|slot| self.rats[slot] = None)
            }
            Use::Item(Item::Mint) => {
                for rat in self
                    .rats
                    .iter_mut()
                    .flatten()
                    .filter(|it| it.at.distance(you) <= odds::MINT_RANGE)
                {
                    (rat.is_smart, rat.fleeing) = (false, odds::MINT_MOVES as u8);
                }
            }
            Use::Item(Item::Kitty) => {}
        }
        (self != before).then_some(self)
    }

    /// The start of the next turn. Nothing, if a bite gets through.
    pub fn after_bites(mut self) -> Option<Self> {
        let bites = self.biters().count();
        let is_safe = bites <= usize::from(self.is_shielded);
        (self.is_shielded, self.phase) = (self.is_shielded && bites == 0, Phase::Move);
        is_safe.then_some(self)
    }

    /// At the action step: whether some item can be used, and leave the player unbitten.
    pub fn has_way_to_act(self) -> bool {
        Use::all().filter_map(|using| self.after(using)).any(|it| it.after_bites().is_some())
    }

    /// As the next move will find it.
    pub fn ready(self) -> Option<Self> {
        if self.phase == Phase::Act { self.after_bites() } else { Some(self) }
    }

    /// Each cheese takes a plugged move of its own.
    pub fn is_short_of_plugs(&self, yard: &Yard) -> bool {
        let lying = self.supplies(yard).filter(|(item, _)| *item == Item::Plug).count() as u32;
        let is_at_hand = self.phase == Phase::Act && self.after(Use::Item(Item::Bag)).is_some();
        self.cheese.len()
            > self.count(Item::Plug) + lying + u32::from(self.is_plugged || is_at_hand)
    }
}
