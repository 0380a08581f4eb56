//! A night in the dark: what Sarah knows, and apart from that, the man.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use strum::VariantArray;

use super::action::Ending;
use super::evidence::{Evidence, NEAR, Noise};
use super::hour::{Hour, Turn};
use super::prowler::{DISTRACTED, Prowler};
use crate::engine::Dice;
use crate::games::house::{Hiding, House, Item, Room};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dark {
    pub house: Arc<House>,
    /// Par plays it again from the start.
    pub seed: u64,
    pub hour: Hour,
    pub sarah: Sarah,
    pub him: Prowler,
    pub moves: u32,
    pub ending: Option<Ending>,
}

/// All that the player has been told, and what follows from it. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sarah {
    pub room: Room,
    pub came_from: Option<Room>,
    pub hidden: Option<Hiding>,
    /// Whatever is not here, she carries.
    pub lying: BTreeMap<Item, Room>,
    pub described: BTreeSet<Room>,
    pub timer: Timer,
    pub has_used_knife: bool,
    pub heard: Evidence,
    pub habit: Option<Hiding>,
    /// The rooms that fit all that she has heard.
    pub suspects: BTreeSet<Room>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    InPocket,
    /// Where, and in how many moves it rings.
    Ticking(Room, u8),
    Spent,
}

impl Dark {
    pub fn new(house: Arc<House>, seed: u64, hour: Hour) -> Self {
        let mut dice = Dice::new(seed);
        let door = house.way_out();
        // In two rooms she could never get past him, so all that she needs is on her side.
        let is_cramped = house.size() < 3;
        let fixed_start = if is_cramped { Some(door) } else { house.start() };
        let depth = |room: &Room| (-house[*room].storey, house.distance(door, *room));
        let lairs = house.rooms().filter(|room| Some(*room) != fixed_start);
        let lair = match (hour.level, fixed_start) {
            // In a building that is always the same, he must not be.
            (Some(_), Some(start)) => {
                dice.pick(&Vec::from_iter(lairs.filter(|it| house.distance(start, *it) > NEAR)))
            }
            _ => lairs.max_by_key(depth),
        };
        let lair = lair.unwrap_or(door);
        let gap = |room: &Room| house.distance(lair, *room).min(NEAR + 1);
        let widest = house.rooms().map(|room| gap(&room)).max();
        let afar: Vec<Room> = house.rooms().filter(|room| Some(gap(room)) == widest).collect();
        let room = fixed_start.or(dice.pick(&afar)).unwrap_or(door);

        let mut spare_rooms: Vec<Room> = house.rooms().filter(|room| *room != lair).collect();
        spare_rooms.retain(|spare| hour.level.is_none() || *spare != room);
        dice.shuffle(&mut spare_rooms);
        let place = |(item, spare): (&Item, &Room)| {
            let planned = house.rooms().find(|room| house[*room].items.contains(item));
            (*item, planned.filter(|_| !is_cramped).unwrap_or(*spare))
        };
        let lying = hour.needs.iter().zip(spare_rooms.iter().cycle()).map(place).collect();

        let habit = dice.pick(Hiding::VARIANTS).unwrap_or(Hiding::Inside);
        let heard = Evidence::new(&house, room, lair, Noise::Steps(house[lair].kind.floor()));
        let fits = |his: &Room| {
            Evidence::new(&house, room, *his, Noise::Steps(house[*his].kind.floor())) == heard
        };
        let sarah = Sarah {
            room,
            came_from: None,
            hidden: None,
            lying,
            described: [room].into(),
            timer: Timer::InPocket,
            has_used_knife: false,
            heard,
            habit: None,
            suspects: house.rooms().filter(fits).collect(),
        };
        let him = Prowler { room: lair, behind: lair, stay: 1, habit, lure: None, dice };
        Self { house, seed, hour, sarah, him, moves: 0, ending: None }
    }

    pub fn carried(&self) -> Vec<Item> {
        self.hour
            .needs
            .iter()
            .copied()
            .filter(|item| !self.sarah.lying.contains_key(item))
            .collect()
    }

    pub fn has_fresh_knife(&self) -> bool {
        let has_knife = self.hour.has(Turn::Knife) || self.carried().contains(&Item::Knife);
        has_knife && !self.sarah.has_used_knife
    }

    pub fn is_valid(&self) -> bool {
        let Self { house, sarah, him, .. } = self;
        let is_met = sarah.room == him.room;
        let ending_fits = match self.ending {
            None => {
                (!is_met || sarah.hidden.is_some())
                    && sarah.suspects.contains(&him.room)
                    && Evidence { settled: None, ..sarah.heard }
                        == Evidence::new(house, sarah.room, him.room, sarah.heard.noise)
                    && (him.stay > 0 || !sarah.heard.noise.is_step())
            }
            Some(Ending::Escaped) => sarah.room == house.way_out() && sarah.lying.is_empty(),
            Some(Ending::Caught) => is_met,
        };
        ending_fits
            && sarah.lying.keys().all(|item| self.hour.needs.contains(item))
            && him.stay <= DISTRACTED
            && house.distance(him.room, him.behind) <= 1
            && sarah.habit.is_none_or(|habit| habit == him.habit)
            && sarah.came_from.is_none_or(|room| house.distance(room, sarah.room) == 1)
            && !matches!(sarah.timer, Timer::Ticking(_, 0))
    }
}

impl Sarah {
    pub fn is_pinned(&self) -> bool {
        self.heard.through.is_none()
    }

    pub fn items_in(&self, room: Room) -> impl Iterator<Item = Item> {
        self.lying.iter().filter(move |(_, place)| **place == room).map(|(item, _)| *item)
    }

    pub fn hear(&mut self, house: &House, evidence: Evidence) {
        self.suspects = evidence.narrow(house, self.room, &self.suspects);
        self.heard = evidence;
        if let Noise::Tries(hiding) = evidence.noise {
            self.habit = Some(hiding);
        }
    }
}
