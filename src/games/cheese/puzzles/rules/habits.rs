//! What a player does without thinking: walking toward a thing, and using what the moment asks for.

use super::super::super::rules::{Item, odds};
use super::position::{Position, Use};
use super::squares::{Cell, Squares};
use super::yard::Yard;

const LONGEST_ROUTINE: usize = 30;

impl Position {
    /// One move toward some squares, which stops short of the smell if it can get nearer outside it.
    pub fn toward(&self, yard: &Yard, goal: Squares) -> Option<Cell> {
        let moves = self.moves(yard, &self.landings(yard));
        let best = |among: Squares| {
            let nearest = among.nearest(goal, self.open(yard));
            nearest.cells().min_by_key(|to| to.blocks(self.you)).filter(|to| *to != self.you)
        };
        let fresh = if self.is_plugged { moves } else { moves - self.smell() };
        best(fresh).or_else(|| best(moves))
    }

    /// What the prompt names, at the action step.
    pub fn timely(&self, yard: &Yard) -> Vec<Use> {
        let beside = self.cheese.within(1);
        let can_dash = !(self.you.alone().flood(odds::STRIDE, self.open(yard)) & beside).is_empty();
        let is_wanted = |using: &Use| match using {
            Use::Item(Item::Bag) => true,
            Use::Item(Item::Plug) => {
                can_dash && !beside.has(self.you) && self.biters().count() == 0
            }
            Use::Item(_) => self.biters().count() > 0,
            Use::Throw(_) => true,
        };
        Use::all().filter(|using| is_wanted(using) && self.after(*using).is_some()).collect()
    }

    /// Whether going to the cheese, and taking whatever is prompted, wins.
    pub fn falls_to_routine(mut self, yard: &Yard, pick: fn(&[Use]) -> Option<&Use>) -> bool {
        for _ in 0..LONGEST_ROUTINE {
            // A move that ends in a sure bite is refused.
            let is_allowed = |to: &Cell| {
                let mut trial = self;
                let is_stunned = trial.move_to(yard, self.landings(yard), *to);
                trial.after_bites().is_some() || !is_stunned && trial.has_way_to_act()
            };
            let to =
                self.toward(yard, self.cheese.within(1)).filter(is_allowed).unwrap_or(self.you);
            let is_stunned = self.move_to(yard, self.landings(yard), to);
            let using = pick(&self.timely(yard)).copied().filter(|_| !is_stunned);
            match using.and_then(|it| self.after(it)).unwrap_or(self).after_bites() {
                Some(next) if !next.cheese.is_empty() => self = next,
                end => return end.is_some(),
            }
        }
        false
    }
}
