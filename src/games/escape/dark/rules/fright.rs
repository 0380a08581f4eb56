//! In `dawn`, meeting him never pays: the fright costs as many moves as the careful way takes.

use super::{Action, Dark, Event, Refusal, advice};

impl Dark {
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let mut events = self.perform(action)?;
        let fright = events.iter().position(|event| *event == Event::DrivenOff);
        if let (Some(at), Some(_), None) = (fright, self.hour.level, self.ending) {
            let moves = advice::par(self).unwrap_or_default();
            self.moves = self.moves.saturating_add(moves);
            events.insert(at + 1, Event::Shaken(moves));
        }
        Ok(events)
    }
}
