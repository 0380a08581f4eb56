//! What each action does: she moves, and then he does. A refusal changes nothing.

use super::super::super::rules::Until;
use super::{Action, Dark, Ending, Event, Evidence, Noise, Refusal, Timer, Turn};
use crate::games::house::{Flooring, House, Item, Room};

/// The moves before the egg timer rings, that of setting it included.
pub const FUSE: u8 = 4;
/// How many rooms away her steps on a hard floor are heard.
pub const EARSHOT: usize = 3;
const LONGEST_WAIT: u32 = 10;

pub fn is_hard(house: &House, room: Room) -> bool {
    !matches!(house[room].kind.floor(), Flooring::Carpet | Flooring::Grass)
}

impl Dark {
    /// Whether a walk into a room would be heard.
    pub fn is_loud(&self, room: Room) -> bool {
        is_hard(&self.house, room) || self.carried().contains(&Item::Milo)
    }

    /// Goes only by what she knows.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        let Self { house, sarah, .. } = self;
        let here = sarah.room;
        Err(match action {
            _ if self.ending.is_some() => Refusal::Over,
            Action::Linger(Until::HeHasPassed) if !sarah.heard.is_near => Refusal::NobodyToWaitFor,
            Action::Wait | Action::Linger(_) | Action::Listen => return Ok(()),
            Action::Hide(hiding) if hiding.ok() == sarah.hidden && hiding.is_ok() => return Ok(()),
            _ if sarah.is_pinned() => Refusal::Pinned,
            Action::Walk(Err(why)) | Action::Sneak(Err(why)) | Action::Hide(Err(why)) => why,
            Action::Walk(Ok(goal)) | Action::Sneak(Ok(goal)) if goal == here => {
                Refusal::AlreadyThere
            }
            Action::Out if here != house.way_out() => Refusal::DoorIsElsewhere,
            Action::Out if !sarah.lying.is_empty() => Refusal::Unprepared,
            Action::Take(None) if sarah.items_in(here).next().is_none() => Refusal::NothingToTake,
            Action::Take(Some(item)) if sarah.lying.get(&item) != Some(&here) => {
                Refusal::NotHere(item)
            }
            Action::SetTimer if sarah.timer != Timer::InPocket => Refusal::TimerSpent,
            _ => return Ok(()),
        })
    }

    /// The events come in the order to tell them.
    pub fn perform(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.check(action)?;
        let here = self.sarah.room;
        let giveaway = Event::Caught(self.sarah.heard, here, self.him.room);
        let deed = match action {
            Action::Take(wanted) => {
                let first = self.sarah.items_in(here).next();
                let item = wanted.or(first).ok_or(Refusal::NothingToTake)?;
                self.sarah.lying.remove(&item);
                return Ok(vec![Event::Took(item)]);
            }
            Action::Linger(until) => return self.linger(until),
            Action::Out => {
                (self.ending, self.moves) = (Some(Ending::Escaped), self.moves.saturating_add(1));
                return Ok(vec![Event::Escaped]);
            }
            Action::Walk(goal) => self.step(goal?, true),
            Action::Sneak(goal) => self.step(goal?, false),
            Action::Hide(hiding) if self.sarah.hidden.replace(hiding?) != Some(hiding?) => {
                Event::Hid
            }
            Action::Hide(_) | Action::Wait => Event::Waited,
            Action::Listen => Event::Listened,
            Action::Noise => {
                self.sarah.hidden = None;
                self.him.hear(here, true);
                Event::MadeNoise
            }
            Action::SetTimer => {
                (self.sarah.hidden, self.sarah.timer) = (None, Timer::Ticking(here, FUSE));
                Event::SetTimer
            }
        };
        let mut events = vec![deed];
        for _ in 0..if matches!(action, Action::Sneak(_)) { 2 } else { 1 } {
            self.moves = self.moves.saturating_add(1);
            events.extend(self.tick());
            let Some(heard) = self.his_turn(action == Action::Listen) else {
                self.ending = Some(Ending::Caught);
                return Ok(vec![giveaway]);
            };
            events.extend(heard);
        }
        // The two halves of a sneak may bring the same sound.
        events.dedup();
        Ok(events)
    }

    /// It goes only by what she hears, and stops for anything that she must.
    fn linger(&mut self, until: Until) -> Result<Vec<Event>, Refusal> {
        let (mut moves, mut has_come) = (0, self.sarah.is_pinned());
        loop {
            let known_habit = self.sarah.habit;
            let mut events = self.perform(Action::Wait)?;
            if self.ending.is_some() {
                return Ok(events);
            }
            moves += 1;
            let sarah = &self.sarah;
            has_come |= sarah.is_pinned();
            let is_over = match until {
                Until::Moves(wanted) => moves >= wanted,
                Until::HeHasPassed => !sarah.heard.is_near || has_come && !sarah.is_pinned(),
            };
            let is_exposed = sarah.heard.is_near
                && sarah.hidden.is_none_or(|hiding| sarah.heard.noise == Noise::Tries(hiding));
            let is_news = sarah.habit != known_habit
                || events.iter().any(|event| matches!(event, Event::TimerRang(_)));
            if is_over || is_exposed || is_news || moves == LONGEST_WAIT {
                events[0] = Event::Lingered { moves, is_cut_short: is_exposed && !is_over };
                return Ok(events);
            }
        }
    }

    fn step(&mut self, goal: Room, is_careless: bool) -> Event {
        let next = self.house.toward(self.sarah.room, goal).unwrap_or(goal);
        let (is_loud, sarah) = (is_careless && self.is_loud(next), &mut self.sarah);
        (sarah.came_from, sarah.room, sarah.hidden) = (Some(sarah.room), next, None);
        if is_loud && self.house.distance(next, self.him.room) <= EARSHOT {
            self.him.hear(next, false);
        }
        Event::Arrived { is_loud, is_first_time: sarah.described.insert(next) }
    }

    fn tick(&mut self) -> Option<Event> {
        let Timer::Ticking(room, left) = self.sarah.timer else { return None };
        self.sarah.timer = if left > 1 { Timer::Ticking(room, left - 1) } else { Timer::Spent };
        (left <= 1).then(|| {
            self.him.hear(room, true);
            Event::TimerRang(room)
        })
    }

    /// Nothing, if he has caught her.
    fn his_turn(&mut self, is_listening: bool) -> Option<Vec<Event>> {
        let has_knife = self.has_fresh_knife();
        let Self { house, hour, sarah, him, moves, .. } = self;
        let was_with_her = him.room == sarah.room;
        let she_walked_in = was_with_her && sarah.hidden.is_none();
        let is_overheard = was_with_her || sarah.habit.is_none();
        let noise = (!she_walked_in).then(|| him.advance(house, is_overheard));
        let is_found = him.room == sarah.room
            && sarah.hidden.is_none_or(|hiding| noise == Some(Noise::Tries(hiding)));
        let (noise, scare) = match noise.filter(|_| !is_found) {
            Some(noise) => (noise, None),
            None if has_knife => {
                (sarah.has_used_knife, sarah.hidden, sarah.habit) =
                    (true, None, sarah.hidden.or(sarah.habit));
                let her_door = sarah.came_from.filter(|_| she_walked_in);
                (him.recoil(house, her_door), Some(Event::DrivenOff))
            }
            None => return None,
        };
        let settled = (is_listening || scare.is_some()).then_some(him.room);
        let has_left = was_with_her && him.room != sarah.room;
        let lesson = sarah.hidden.filter(|_| has_left && hour.has(Turn::Learning));
        let lesson = lesson.filter(|hiding| *hiding != him.habit);
        if let Some(hiding) = lesson {
            (him.habit, sarah.habit) = (hiding, Some(hiding));
        }
        // She always hears what she cannot do without: his habit, and whatever he does in her room.
        let is_vital =
            was_with_her || him.room == sarah.room || sarah.habit.is_none() || settled.is_some();
        let is_drowned = hour.has(Turn::Storm) && *moves % 2 == 0 && !is_vital;
        let noise = if is_drowned { Noise::Drowned } else { noise };
        let evidence = Evidence { settled, ..Evidence::new(house, sarah.room, him.room, noise) };
        sarah.hear(house, evidence);
        Some(
            scare
                .into_iter()
                .chain([Event::Heard(evidence)])
                .chain(lesson.map(Event::Learned))
                .collect(),
        )
    }
}
