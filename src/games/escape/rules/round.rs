//! A round: the player's actions, as moves and events.

use std::collections::BTreeSet;

use super::{Action, Event, Item, Mode, Move, Position, Refusal, Room, Until};

const LONGEST_WAIT: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Escape {
    pub position: Position,
    pub moves: u32,
    pub came_from: Option<Room>,
    /// The rooms that she has been in, if only on the way to another.
    pub seen: BTreeSet<Room>,
    /// The rooms that she has stopped in, and so heard described.
    pub described: BTreeSet<Room>,
}

impl Escape {
    pub fn new(position: Position) -> Self {
        let here = BTreeSet::from([position.room]);
        Self { position, moves: 0, came_from: None, seen: here.clone(), described: here }
    }

    /// The events come in the order to tell them. A refusal changes nothing.
    pub fn perform(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.position.ending.is_some() {
            return Err(Refusal::Over);
        }
        let was_hidden = self.position.hidden;
        match action {
            Action::Take(Some(item)) if self.position.item_in(self.position.room) != Some(item) => {
                Err(Refusal::NotHere(item))
            }
            Action::Take(_) => Ok(vec![Event::Took(self.position.take()?)]),
            Action::TakeScenery => Err(Refusal::NotNeeded),
            Action::Linger(until) => self.linger(until),
            Action::WalkTo(room) => self.walk_to(room),
            Action::WalkBack => self.walk_to(self.came_from.ok_or(Refusal::NoWayBack)?),
            Action::Make(chosen) => {
                let incident = self.make(chosen)?;
                if let Some(ending) = self.position.ending {
                    return Ok(vec![Event::Ended(ending)]);
                }
                let deed = match chosen {
                    Move::Step(_) => Some(self.arrive(Vec::new())),
                    _ if incident == Some(Event::DrivenOff) => Some(Event::StoodHerGround),
                    Move::Hide if !was_hidden => Some(Event::Hid),
                    Move::Noise => Some(Event::MadeNoise { left_cover: was_hidden }),
                    Move::Hide | Move::Wait => Some(Event::Waited),
                    Move::Out => None,
                };
                Ok(incident.into_iter().chain(deed).collect())
            }
        }
    }

    fn make(&mut self, chosen: Move) -> Result<Option<Event>, Refusal> {
        let before = self.position.room;
        let incident = self.position.make(chosen)?;
        self.moves = self.moves.saturating_add(1);
        if self.position.room != before {
            self.came_from = Some(before);
            self.seen.insert(self.position.room);
        }
        Ok(incident)
    }

    /// Never meets him: it stops before any step that would.
    fn walk_to(&mut self, goal: Room) -> Result<Vec<Event>, Refusal> {
        if self.position.is_pinned() {
            return Err(Refusal::Pinned);
        }
        let (mut events, mut entered, mut risk) = (Vec::new(), Vec::new(), None);
        for (direction, room) in self.position.room.route(goal) {
            if self.position.is_risky(room) {
                risk = Some(direction);
                break;
            }
            events.extend(self.make(Move::Step(direction))?);
            entered.push(room);
        }
        entered.pop().ok_or(risk.map_or(Refusal::AlreadyThere, Refusal::Risky))?;
        events.push(self.arrive(entered));
        events.extend(risk.map(Event::StoppedShort));
        Ok(events)
    }

    /// Never meets him: it stops before a move that would.
    fn linger(&mut self, until: Until) -> Result<Vec<Event>, Refusal> {
        let here = self.position.room;
        let is_near = |room: Room| room == here || room.adjoins(here);
        let hunter = self.position.hunter.ok_or(Refusal::NotHunted)?;
        if until == Until::HeHasPassed && !is_near(hunter.room) && !is_near(hunter.next) {
            return Err(Refusal::NobodyToWaitFor);
        }
        let (mut events, mut moves, mut has_come) = (Vec::new(), 0, false);
        let is_cut_short = loop {
            let is_about = is_near(self.position.his_room());
            has_come |= is_about;
            let is_over = match until {
                Until::Moves(wanted) => moves >= wanted.max(1),
                Until::HeHasPassed => has_come && !is_about,
            };
            if is_over || moves == LONGEST_WAIT {
                break false;
            }
            if !self.position.hidden && self.position.is_risky(here) {
                break true;
            }
            events.extend(self.make(Move::Wait)?);
            moves += 1;
        };
        events.push(Event::Lingered { moves, is_cut_short });
        if moves == 0 { Err(Refusal::Exposed) } else { Ok(events) }
    }

    fn arrive(&mut self, via: Vec<Room>) -> Event {
        Event::Arrived { via, is_first_time: self.described.insert(self.position.room) }
    }

    /// Where an item lies, if she knows. In `classic` everything is in its usual place.
    pub fn known_place(&self, item: Item) -> Option<Room> {
        let room = *self.position.lying.get(&item)?;
        (self.position.mode() == Mode::Classic || self.seen.contains(&room)).then_some(room)
    }

    /// The rooms that, for all she knows, hold something that she needs.
    pub fn rooms_to_search(&self) -> Vec<Room> {
        let missing = || self.position.lying.keys().map(|item| self.known_place(*item));
        let is_any_lost = missing().any(|place| place.is_none());
        let is_promising = |room: &Room| {
            missing().any(|place| place == Some(*room))
                || (is_any_lost && !self.seen.contains(room))
        };
        Room::above_ground().filter(is_promising).collect()
    }

    pub fn is_valid(&self) -> bool {
        self.position.is_valid()
            && self.came_from.is_none_or(|room| room.adjoins(self.position.room))
            && self.seen.contains(&self.position.room)
            && self.described.is_subset(&self.seen)
    }
}
