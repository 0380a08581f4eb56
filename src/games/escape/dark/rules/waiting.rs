//! Waits of several moves. They go only by what she hears, and stop for anything that she must.

use super::super::super::rules::Until;
use super::{Action, Dark, Event, Noise, Refusal};

const LONGEST_WAIT: u32 = 10;

impl Dark {
    pub(super) fn linger(&mut self, until: Until) -> Result<Vec<Event>, Refusal> {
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
}
