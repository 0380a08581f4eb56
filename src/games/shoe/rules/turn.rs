//! What each action does. A refusal changes nothing, the dice included.

use super::round::MOST_CLUES;
use super::{
    Action, Clock, Clue, Dog, DogVisit, Event, HANDS, Mode, Refusal, Room, Shoe, Spot, Toy, Where,
};

pub const MOVE_SECONDS: u32 = 3;
pub const LOOK_SECONDS: u32 = 2;
pub const STUMBLE_SECONDS: u32 = 3;
const STUMBLE_CHANCE: u32 = 25;
const HEARTS_PER_CLUE: u32 = 2;

type Events = Result<Vec<Event>, Refusal>;

impl Shoe {
    pub fn apply(&mut self, action: Action) -> Events {
        match action {
            Action::Go(goal) => self.walk(goal?),
            Action::Search(place) => self.search(place),
            Action::Pet(called) => self.pet(called),
            Action::Take(toy) => self.take(toy),
            Action::Bin(toy) if self.carrying.contains(&toy) => self.bin(vec![toy]),
            Action::Bin(toy) => Err(Refusal::NotCarrying(toy)),
            Action::BinAll => self.bin(self.carrying.clone()),
            Action::Ask { query, hoping } => self.ask(query, hoping),
        }
    }

    fn walk(&mut self, goal: Room) -> Events {
        let way = self.house.way_to(self.room, |room| room == goal).filter(|way| way.len() > 1);
        let way = way.ok_or(Refusal::AlreadyHere)?;
        let mut events = Vec::new();
        self.came_from = Some(self.room);
        for &room in &way[1..] {
            events.extend(self.risk_stumble());
            if self.clock == Clock::Actions {
                self.spend(MOVE_SECONDS);
            }
            self.room = room;
            self.glimpsed.insert(room);
        }
        self.visit = DogVisit::on_arrival(self.case.as_ref(), goal, &mut self.dice);
        events.push(Event::Walked { way, is_first_visit: self.visited.insert(goal) });
        Ok(events)
    }

    fn search(&mut self, place: Where) -> Events {
        let unsearched = || self.unsearched(self.room);
        let spots: Vec<Spot> = match place {
            _ if self.is_found() => return Err(Refusal::AlreadyFound),
            Where::At(Spot { room, .. }) | Where::In(room) if room != self.room => {
                return Err(Refusal::Elsewhere(room));
            }
            _ if self.is_searched_out(self.room) => return Err(Refusal::RoomSearched),
            Where::At(spot) if self.searched.contains(&spot) => {
                return Err(Refusal::SpotSearched(spot));
            }
            Where::At(spot) => vec![spot],
            Where::Next | Where::In(_) => unsearched().take(1).collect(),
            Where::Everywhere => unsearched().filter(|spot| self.could_hide(*spot)).collect(),
        };
        if spots.is_empty() {
            return Err(Refusal::RuledOut);
        }
        let mut events = Vec::new();
        for spot in spots {
            events.extend(self.risk_stumble());
            self.spend(LOOK_SECONDS);
            self.searched.insert(spot);
            if let Some(found) = self.find_one_of_two(spot) {
                events.extend(found);
                break;
            }
            if self.is_found() {
                events.push(Event::Found(spot));
                break;
            }
            events.push(Event::Missed(spot));
        }
        Ok(events)
    }

    fn pet(&mut self, called: Option<Dog>) -> Events {
        if self.visit != DogVisit::Hopeful {
            return Err(Refusal::DogAway);
        }
        self.visit = DogVisit::Petted;
        if let Some(case) = &mut self.case {
            case.petted.insert(self.room);
        }
        let mut events = Vec::from_iter(self.risk_stumble());
        events.push(Event::Petted { called });
        events.extend(self.earn_hearts(1));
        Ok(events)
    }

    fn take(&mut self, wanted: Option<Toy>) -> Events {
        let here = self.toy_here().filter(|toy| wanted.is_none_or(|wanted| wanted == *toy));
        let toy = here.ok_or(Refusal::NoSuchToy(wanted))?;
        if self.carrying.len() >= HANDS {
            return Err(Refusal::HandsFull);
        }
        self.lying.remove(&self.room);
        self.carrying.push(toy);
        Ok(vec![Event::Took(toy)])
    }

    fn bin(&mut self, toys: Vec<Toy>) -> Events {
        if toys.is_empty() {
            return Err(Refusal::HandsEmpty);
        }
        if !self.has_bin(self.room) {
            return Err(Refusal::NoBin);
        }
        let (mut events, count) = (Vec::new(), toys.len() as u32);
        for toy in toys {
            events.extend(self.risk_stumble());
            if let Some(hand) = self.carrying.iter().position(|held| *held == toy) {
                self.carrying.remove(hand);
            }
            events.push(Event::Binned(toy));
        }
        events.extend(self.earn_hearts(count));
        events.extend(self.earn_treats(count));
        Ok(events)
    }

    fn risk_stumble(&mut self) -> Option<Event> {
        let toy = self.toy_here().filter(|_| self.dice.chance(STUMBLE_CHANCE))?;
        self.spend(STUMBLE_SECONDS);
        Some(Event::Stumbled(toy))
    }

    /// Never so many at once that two clues fall due.
    fn earn_hearts(&mut self, count: u32) -> Vec<Event> {
        let clues_earned = self.hearts / HEARTS_PER_CLUE;
        self.hearts = self.hearts.saturating_add(count);
        let is_due = self.hearts / HEARTS_PER_CLUE > clues_earned && self.has_clues_to_come();
        let best = || Clue::best(&self.house, &self.possible_rooms(), self.hiding_place.room);
        let clue = is_due.then(best).flatten();
        self.clues.extend(clue);
        [Event::Hearts(count)].into_iter().chain(clue.map(Event::Clue)).collect()
    }

    pub fn has_clues_to_come(&self) -> bool {
        self.mode == Mode::Clues && self.clues.len() < MOST_CLUES && !self.is_found()
    }

    pub fn hearts_to_next_clue(&self) -> u32 {
        HEARTS_PER_CLUE - self.hearts % HEARTS_PER_CLUE
    }

    fn spend(&mut self, seconds: u32) {
        self.seconds = self.seconds.saturating_add(seconds);
    }
}
