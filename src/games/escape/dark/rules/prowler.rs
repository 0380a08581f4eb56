//! How he searches the house: a step, a move or two of groping about, and another step.

use super::evidence::Noise;
use crate::engine::Dice;
use crate::games::house::{Hiding, House, Room};

/// How often he gives a room a second move.
const LINGERS_PERCENT: u32 = 25;
/// How often what she hears of a search is his habit, and not a landmark.
const HABIT_PERCENT: u32 = 35;
/// The moves that he spends on a noise, once he has reached it.
pub const DISTRACTED: u8 = 4;
const SHAKEN: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prowler {
    pub room: Room,
    pub behind: Room,
    /// The moves that he will search here before he steps on.
    pub stay: u8,
    /// The sort of hiding place that he tries. He never tries the other.
    pub habit: Hiding,
    /// Where he last heard something, and whether it will hold him there.
    pub lure: Option<(Room, bool)>,
    pub dice: Dice,
}

impl Prowler {
    /// His half of a move. `is_overheard` makes sure that a search gives his habit away.
    pub fn advance(&mut self, house: &House, is_overheard: bool) -> Noise {
        if self.stay > 0 {
            self.stay -= 1;
            return match self.dice.chance(HABIT_PERCENT) || is_overheard {
                true => Noise::Tries(self.habit),
                false => Noise::Brushes(house[self.room].kind.landmark()),
            };
        }
        let drawn = self.lure.and_then(|(source, _)| house.toward(self.room, source));
        let next = drawn.unwrap_or_else(|| self.any_door_but(house, self.behind));
        self.stay = match self.lure.take_if(|(source, _)| [next, self.room].contains(source)) {
            Some((source, true)) if source == next => DISTRACTED,
            _ => 1 + u8::from(self.dice.chance(LINGERS_PERCENT)),
        };
        self.step(house, next)
    }

    /// Her steps never distract him from a louder noise.
    pub fn hear(&mut self, source: Room, is_loud: bool) {
        if is_loud || !matches!(self.lure, Some((_, true))) {
            self.lure = Some((source, is_loud));
        }
    }

    /// Backs away from her knife: the way he came, or else away from the door that she came by.
    pub fn recoil(&mut self, house: &House, her_door: Option<Room>) -> Noise {
        let refuge = her_door.map_or(self.behind, |door| self.any_door_but(house, door));
        (self.stay, self.lure) = (SHAKEN, None);
        self.step(house, refuge)
    }

    /// Unless it is the only one.
    fn any_door_but(&mut self, house: &House, shunned: Room) -> Room {
        let mut doors = house.exits(self.room).to_vec();
        doors.retain(|room| *room != shunned);
        self.dice.pick(&doors).unwrap_or(shunned)
    }

    fn step(&mut self, house: &House, next: Room) -> Noise {
        self.behind = std::mem::replace(&mut self.room, next);
        Noise::of_step(house, self.behind, next)
    }
}
