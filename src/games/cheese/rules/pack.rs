//! The rats' two steps: moving and biting.

use std::cell::LazyCell;
use std::cmp::Reverse;

use super::{Biter, Bites, Board, Event, Item, Rat, Round, Routes, Square, Upgrade, odds};

impl Round {
    pub(super) fn move_rats(&mut self, events: &mut Vec<Event>) {
        let emerging = self.board.emerging_rat();
        if let Some(rat) = emerging {
            self.let_in(rat, events);
        }
        self.move_king(events);
        let start = self.board.clone();
        let to_player = LazyCell::new(|| start.rat_ways_to(start.quarry()));
        let to_cheese = LazyCell::new(|| start.rat_ways_to(start.cheese.iter().copied()));
        let mut moved = Vec::new();
        // The nearest go first, and so do not block those behind them.
        for rat in start.rats_by_distance() {
            if rat.is_king() || Some(rat) == emerging {
                continue;
            }
            let at = if rat.fleeing > 0 {
                self.board.rat_away(rat)
            } else if start.is_hunting(rat) {
                self.board.rat_along(rat, &to_player)
            } else if start.is_on_guard(rat) {
                rat.at
            } else {
                self.board.rat_along(rat, &to_cheese)
            };
            if at != rat.at {
                moved.push(rat.name);
            }
            let mut after = Rat { at, fleeing: rat.fleeing.saturating_sub(1), ..rat };
            if after.can_bite(start.you) && self.disguised.remove(&rat.name) {
                after.smart = true;
                events.push(Event::Pounced(after));
            }
            self.board.put_rat(after);
        }
        self.rattle_drains();
        events.push(Event::RatsMoved(moved));
    }

    pub(super) fn suffer_bites(&mut self, events: &mut Vec<Event>) {
        let board = &mut self.board;
        let biters = board.biters();
        if biters.is_empty() {
            return;
        }
        let mut bites = Bites::default();
        for rat in biters {
            let biter = Biter { name: rat.name, from: board.you.offset_to(rat.at) };
            let roll = self.dice.below(100);
            if roll < rat.bite_chance(board.shielded) as usize {
                board.health = board.health.saturating_sub(1);
                bites.landed.push(biter);
            } else if roll < rat.bite_chance(false) as usize {
                board.kit.spend(Item::Lid);
                board.shielded = board.kit.has(Item::Lid);
                bites.on_lid.push(biter);
            } else {
                bites.missed.push(biter);
            }
            if board.health == 0 {
                break;
            }
        }
        let is_prickly = board.has(Upgrade::Cactus);
        let pricked = bites.on_lid.iter().filter(|_| is_prickly).map(|biter| biter.name).collect();
        events.push(Event::Bitten(Bites { health: board.health, lid: board.kit.lid, ..bites }));
        self.strike_with(Upgrade::Cactus, pricked, events);
    }
}

impl Board {
    fn is_on_guard(&self, rat: Rat) -> bool {
        rat.fleeing == 0 && !self.is_hunting(rat) && self.is_beside_cheese(rat.at)
    }

    /// A guard will not budge, so other rats plan their way round it.
    pub fn rat_ways_to(&self, targets: impl IntoIterator<Item = Square>) -> Routes {
        let guards = self.rats.iter().filter(|&&rat| self.is_on_guard(rat)).map(|rat| rat.at);
        Routes::flood(
            &self.town,
            targets,
            guards.chain(self.cheese.iter().copied()),
            Routes::UNLIMITED,
        )
    }

    /// A rat never stops on a supply, so nothing in town is ever hidden.
    fn rat_moves(&self, rat: Rat) -> impl Iterator<Item = Square> {
        let reach = self.reach(rat.at, odds::RAT_STRIDE).into_iter();
        reach.filter(|&to| self.supplies.iter().all(|supply| supply.at != to))
    }

    pub(super) fn rat_along(&self, rat: Rat, way: &Routes) -> Square {
        self.rat_moves(rat).min_by_key(|&to| (way.rank(to), rat.at.blocks(to))).unwrap_or(rat.at)
    }

    fn rat_away(&self, rat: Rat) -> Square {
        let lead = |&to: &Square| (self.you.distance(to), Reverse(rat.at.blocks(to)));
        self.rat_moves(rat).max_by_key(lead).unwrap_or(rat.at)
    }
}
