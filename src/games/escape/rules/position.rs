//! Where everyone and everything is, and what one move does to that.

use std::collections::BTreeMap;

use strum::{EnumString, VariantArray, VariantNames};

use super::{Ending, Event, Hunter, Item, Move, Refusal, Room};
use crate::engine::Dice;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub room: Room,
    pub hidden: bool,
    /// Whatever is not here, she carries.
    pub lying: BTreeMap<Item, Room>,
    /// In `classic` he stays below, which is what tells the modes apart.
    pub hunter: Option<Hunter>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    #[default]
    Classic,
    Hunted,
}

impl Position {
    pub fn classic() -> Self {
        let lying =
            Item::VARIANTS.iter().filter_map(|&item| Some((item, Room::home_of(item)?))).collect();
        Self { room: Room::FamilyRoom, hidden: false, lying, hunter: None, ending: None }
    }

    pub fn hunted(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut rooms: Vec<Room> = Room::above_ground().collect();
        dice.shuffle(&mut rooms);
        let lying = Item::VARIANTS.iter().copied().zip(rooms).collect();
        Self { lying, hunter: Some(Hunter::new(seed, &mut dice)), ..Self::classic() }
    }

    pub fn mode(&self) -> Mode {
        if self.hunter.is_some() { Mode::Hunted } else { Mode::Classic }
    }

    pub fn his_room(&self) -> Room {
        self.hunter.map_or(Room::Basement, |hunter| hunter.room)
    }

    /// The position that this round began with.
    pub fn opening(&self) -> Self {
        self.hunter.map_or_else(Self::classic, |hunter| Self::hunted(hunter.seed))
    }

    pub fn item_in(&self, room: Room) -> Option<Item> {
        self.lying.iter().find(|(_, place)| **place == room).map(|(item, _)| *item)
    }

    pub fn carries(&self, item: Item) -> bool {
        !self.lying.contains_key(&item)
    }

    pub fn carried(&self) -> Vec<Item> {
        Item::VARIANTS.iter().copied().filter(|item| self.carries(*item)).collect()
    }

    pub fn has_everything(&self) -> bool {
        self.lying.is_empty()
    }

    pub fn is_pinned(&self) -> bool {
        self.hunter.is_some_and(|hunter| hunter.room == self.room)
    }

    /// Whether she would meet him by ending her next move in the open there.
    pub fn is_risky(&self, room: Room) -> bool {
        self.hunter.map_or(room == Room::Basement, |hunter| hunter.threatens(room))
    }

    /// Takes what lies here, which costs no move.
    pub fn take(&mut self) -> Result<Item, Refusal> {
        let item = self.item_in(self.room).ok_or(Refusal::NothingToTake)?;
        if self.is_pinned() {
            return Err(Refusal::Pinned);
        }
        self.lying.remove(&item);
        Ok(item)
    }

    /// She moves, and then he does. Gives what he did beyond walking. A refusal changes nothing.
    pub fn make(&mut self, chosen: Move) -> Result<Option<Event>, Refusal> {
        match chosen {
            Move::Hide | Move::Noise | Move::Wait if self.mode() == Mode::Classic => {
                return Err(Refusal::NotHunted);
            }
            Move::Step(_) | Move::Out | Move::Noise if self.is_pinned() => {
                return Err(Refusal::Pinned);
            }
            Move::Out if self.room != Room::Foyer => return Err(Refusal::DoorIsElsewhere),
            Move::Out if !self.has_everything() => return Err(Refusal::Unprepared),
            Move::Out => {
                self.ending = Some(Ending::Escaped);
                self.hidden = false;
                return Ok(None);
            }
            Move::Step(direction) => {
                self.room = self.room.beyond(direction).ok_or(Refusal::NoExit(direction))?;
                self.hidden = false;
            }
            Move::Noise => {
                self.hidden = false;
                if let Some(hunter) = &mut self.hunter {
                    hunter.hear_noise(self.room);
                }
            }
            Move::Hide => self.hidden = true,
            Move::Wait => {}
        }
        Ok(self.his_turn())
    }

    fn his_turn(&mut self) -> Option<Event> {
        let has_knife = self.carries(Item::Knife);
        let exposed = (!self.hidden).then_some(self.room);
        let Some(hunter) = &mut self.hunter else {
            let ending = if self.has_everything() { Ending::BoltedHimIn } else { Ending::Caught };
            self.ending = (self.room == Room::Basement).then_some(ending);
            return None;
        };
        let (was_in, was_bound_for) = (hunter.room, hunter.next);
        let she_walked_in = exposed == Some(was_in);
        if !she_walked_in {
            hunter.advance(exposed);
        }
        if exposed != Some(hunter.room) {
            let came_up = was_in == Room::Basement && hunter.room != was_in;
            came_up.then_some(Event::CameUpstairs)
        } else if has_knife && !hunter.expects_knife {
            hunter.recoil(if she_walked_in { was_bound_for } else { was_in });
            Some(Event::DrivenOff)
        } else {
            self.ending = Some(Ending::Caught);
            None
        }
    }

    pub fn is_valid(&self) -> bool {
        let dealt = self.opening().lying;
        let met_him = match self.mode() {
            Mode::Hunted => self.is_pinned() && !self.hidden,
            Mode::Classic => self.room == Room::Basement,
        };
        let ending_fits = match self.ending {
            None => !met_him,
            Some(Ending::Escaped) => self.room == Room::Foyer && self.has_everything(),
            Some(Ending::BoltedHimIn) => {
                met_him && self.has_everything() && self.mode() == Mode::Classic
            }
            Some(Ending::Caught) => met_him,
        };
        ending_fits
            && self.lying.iter().all(|(item, room)| dealt.get(item) == Some(room))
            && self.hunter.map_or(!self.hidden, |hunter| hunter.is_valid())
    }
}
