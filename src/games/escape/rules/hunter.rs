//! How he walks the house in `hunted`.
//!
//! He settles on his next door as he enters a room, and only a noise or the knife changes his
//! mind. That is what lets every warning be true.

use std::ops::RangeInclusive;

use super::house::Room;
use crate::engine::Dice;

/// Her moves for each of his.
const PACE: u8 = 2;
/// Her moves before he first comes up the stairs.
const HEAD_START: [u8; 2] = [3, 4];
/// Her moves that he spends in the room of a noise.
const DISTRACTED: u8 = 6;
/// Her moves before he comes back from the knife.
const SHAKEN: u8 = 3;
const DELAYS: RangeInclusive<u8> = 1..=DISTRACTED;
/// How often, given a choice of doors, he follows her footsteps.
const FOLLOWS_PERCENT: u32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hunter {
    pub room: Room,
    pub next: Room,
    /// He enters `next` after this many of her moves.
    pub delay: u8,
    /// The room of a noise that he has yet to reach.
    pub lure: Option<Room>,
    pub expects_knife: bool,
    /// With `choices_made` these are his dice, in a form that a search can compare.
    pub seed: u64,
    pub choices_made: u16,
}

impl Hunter {
    pub fn new(seed: u64, dice: &mut Dice) -> Self {
        Self {
            room: Room::Basement,
            next: Room::Study,
            delay: dice.pick(&HEAD_START).unwrap_or(PACE),
            lure: None,
            expects_knife: false,
            seed,
            choices_made: 0,
        }
    }

    /// Whether she would meet him by ending her next move in the open there.
    pub fn threatens(&self, room: Room) -> bool {
        room == self.room || (room == self.next && self.delay == 1)
    }

    /// Lets one of her moves pass. `heard` is her room, unless she is hiding.
    pub fn advance(&mut self, heard: Option<Room>) {
        self.delay = self.delay.saturating_sub(1);
        if self.delay > 0 {
            return;
        }
        let behind = std::mem::replace(&mut self.room, self.next);
        let reached_noise = self.lure.take_if(|lure| *lure == self.room).is_some();
        self.delay = if reached_noise { DISTRACTED } else { PACE };
        self.next = match self.lure.and_then(|lure| self.room.toward(lure)) {
            Some((_, next)) => next,
            None => self.choose_door(behind, heard),
        };
    }

    /// He turns back only at a dead end, so he has a choice only in the family room.
    fn choose_door(&mut self, behind: Room, heard: Option<Room>) -> Room {
        let onward: Vec<Room> = self.room.neighbours().filter(|room| *room != behind).collect();
        if onward.len() < 2 {
            return onward.first().copied().unwrap_or(behind);
        }
        self.choices_made = self.choices_made.wrapping_add(1);
        let mut dice = Dice::new(self.seed ^ (u64::from(self.choices_made) << 48));
        let trail = heard.and_then(|her| self.room.toward(her)).map(|(_, next)| next);
        let followed = trail.filter(|next| onward.contains(next) && dice.chance(FOLLOWS_PERCENT));
        followed.or_else(|| dice.pick(&onward)).unwrap_or(behind)
    }

    /// Never brings him through a door sooner than she was told, or without a full warning.
    pub fn hear_noise(&mut self, source: Room) {
        let Some((_, next)) = self.room.toward(source) else { return };
        let full_warning = PACE + 1;
        self.delay = if next == self.next { self.delay.min(full_warning) } else { full_warning };
        self.next = next;
        self.lure = Some(source);
    }

    /// Backs away from her knife into `refuge`, meaning to return.
    pub fn recoil(&mut self, refuge: Room) {
        self.next = std::mem::replace(&mut self.room, refuge);
        self.delay = SHAKEN;
        self.lure = None;
        self.expects_knife = true;
    }

    pub fn is_valid(&self) -> bool {
        self.room.adjoins(self.next) && DELAYS.contains(&self.delay)
    }
}
