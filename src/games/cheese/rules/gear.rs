//! Finding and using the kit.

use super::{Event, Item, Name, Rat, Round, Square, Supply, Upgrade, odds};

/// A player who runs out of ZipLocks never has to walk farther than this for the next.
const BAG_WALK: u32 = 5;

impl Round {
    pub(super) fn pick_up(&mut self, has_moved: bool, events: &mut Vec<Event>) {
        let board = &mut self.board;
        let Some(supply) = board.supplies.iter_mut().find(|supply| supply.at == board.you) else {
            return;
        };
        let count = board.kit.take(supply.kind, supply.count);
        supply.count -= count;
        if count > 0 {
            events.push(Event::Found { item: supply.kind, count });
        } else if has_moved {
            events.push(Event::NoRoom(supply.kind));
        }
        board.supplies.retain(|supply| supply.count > 0);
    }

    pub(super) fn use_item(&mut self, item: Item, target: Option<Rat>, events: &mut Vec<Event>) {
        // Only bites wear the lid.
        if item != Item::Lid {
            self.board.kit.spend(item);
        }
        match item {
            Item::Plug => {
                self.board.plugged = true;
                events.push(Event::Plugged);
            }
            Item::Lid => {
                self.board.shielded = true;
                events.push(Event::Shielded);
            }
            Item::Bag => self.bag(events),
            Item::Kitty => target.into_iter().for_each(|rat| self.throw(rat, events)),
            Item::Baguette => self.swing(events),
            Item::Mint => self.spray(events),
        }
    }

    fn bag(&mut self, events: &mut Vec<Event>) {
        let Some(cheese) = self.board.cheese_in_reach(self.board.you) else { return };
        if self.dice.chance(self.board.seal_chance()) {
            self.board.cheese.retain(|&at| at != cheese);
            events.push(Event::Sealed(cheese));
            events.extend(self.dismiss_guards(cheese));
            self.reward(events);
        } else {
            events.push(Event::Torn(cheese));
        }
        if !self.is_over() && !self.board.kit.has(Item::Bag) {
            events.extend(self.blow_in_bag());
        }
    }

    fn reward(&mut self, events: &mut Vec<Event>) {
        let board = &mut self.board;
        board.plugged &= !board.has(Upgrade::Peg);
        if board.has(Upgrade::Sourdough) && board.kit.take(Item::Baguette, 1) > 0 {
            events.push(Event::Helped(Upgrade::Sourdough));
        }
        if board.has(Upgrade::Crackers) && board.health < odds::HEALTH {
            board.health += 1;
            events.push(Event::Helped(Upgrade::Crackers));
        }
        self.offer_upgrades();
    }

    /// A guard always makes for the nearest cheese, so only the last seal has to move anyone.
    fn dismiss_guards(&mut self, sealed: Square) -> Option<Event> {
        if self.is_over() {
            self.board.rats.clear();
            self.disguised.clear();
        }
        let is_guard = |rat: &&Rat| !rat.smart && rat.at.distance(sealed) <= odds::SMELL_RANGE;
        let guards: Vec<Name> = self.board.rats.iter().filter(is_guard).map(|r| r.name).collect();
        (!guards.is_empty()).then_some(Event::GuardsLeft(guards))
    }

    fn blow_in_bag(&mut self) -> Option<Event> {
        let board = &self.board;
        let ways = board.ways_to([board.you]);
        let is_near = |at| ways.rank(at) <= BAG_WALK;
        if board.supplies.iter().any(|supply| supply.kind == Item::Bag && is_near(supply.at)) {
            return None;
        }
        let near = board.you.around(BAG_WALK).filter(|&at| is_near(at) && board.is_empty(at));
        let in_fresh_air: Vec<Square> = near.filter(|&at| !board.smells(at)).collect();
        let anywhere = || {
            let free = board.town.squares().filter(|&at| board.is_empty(at));
            free.min_by_key(|&at| ways.rank(at))
        };
        let at = self.dice.pick(&in_fresh_air).or_else(anywhere)?;
        self.board.supplies.push(Supply { kind: Item::Bag, at, count: Item::Bag.bundle() });
        Some(Event::BagBlewIn(at))
    }
}
