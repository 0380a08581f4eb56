//! What kitties, the baguette and peppermint do to rats.

use super::{Decree, Event, Item, Name, Rat, Round, Upgrade, odds};

impl Round {
    pub(super) fn throw(&mut self, rat: Rat, events: &mut Vec<Event>) {
        let killed = self.is_hit_by_kitty(rat);
        events.push(Event::Threw { rat, killed });
        if killed {
            self.strike(rat.name, events);
        } else if self.board.has(Upgrade::Boomerang) {
            self.board.kit.take(Item::Kitty, 1);
            events.push(Event::Helped(Upgrade::Boomerang));
        }
        if self.board.has(Upgrade::Fireworks) {
            let mut near = self.board.rats.clone();
            near.retain(|other| {
                (1..=odds::FIREWORKS_RANGE).contains(&other.at.distance(rat.at))
                    && self.is_hit_by_kitty(*other)
            });
            self.strike_with(Upgrade::Fireworks, near.iter().map(|rat| rat.name).collect(), events);
        }
        self.board.make_noise(rat.at);
    }

    fn is_hit_by_kitty(&mut self, rat: Rat) -> bool {
        let truly = Rat { smart: rat.smart || self.disguised.contains(&rat.name), ..rat };
        self.dice.chance(self.board.kitty_chance(truly))
    }

    pub(super) fn swing(&mut self, events: &mut Vec<Event>) {
        let beside = self.board.rats_within(1).into_iter().map(|rat| rat.name);
        let (felled, missed): (Vec<Name>, _) =
            beside.partition(|_| self.dice.chance(odds::BAGUETTE));
        events.push(Event::Swung { felled: felled.clone(), missed });
        felled.into_iter().for_each(|name| self.strike(name, events));
    }

    pub(super) fn strike_with(&mut self, by: Upgrade, names: Vec<Name>, events: &mut Vec<Event>) {
        events.extend((!names.is_empty()).then(|| Event::Felled(by, names.clone())));
        names.into_iter().for_each(|name| self.strike(name, events));
    }

    /// One hit is the end of any rat but the King.
    fn strike(&mut self, name: Name, events: &mut Vec<Event>) {
        let mut crowns = 0;
        if name == Name::KING {
            self.board.change_king(|king| {
                king.crowns = king.crowns.saturating_sub(1);
                crowns = king.crowns;
            });
            events.push(Event::Uncrowned(crowns));
        }
        if crowns == 0 {
            self.board.rats.retain(|rat| rat.name != name);
            self.disguised.remove(&name);
        }
    }

    /// The King keeps his wits and his place, but forgets his bite and his next move.
    pub(super) fn spray(&mut self, events: &mut Vec<Event>) {
        let mut routed = Vec::new();
        for rat in self.board.rats.clone() {
            if rat.at.distance(self.board.you) > odds::MINT_RANGE {
                continue;
            }
            if rat.is_king() {
                self.board.put_rat(Rat { fleeing: 1, ..rat });
                self.board.change_king(|king| king.decree = Decree::Sit);
                events.push(Event::KingSneezed);
            } else {
                self.board.put_rat(Rat { smart: false, fleeing: odds::MINT_MOVES, ..rat });
                self.disguised.remove(&rat.name);
                routed.push(rat.name);
            }
        }
        events.push(Event::Sprayed(routed));
    }
}
