//! What is counted of a round.

use super::rules::Event;
use crate::engine::Fact;

pub fn of(event: &Event) -> Option<Fact> {
    Some(Fact(match event {
        Event::Missed(_) => "missed",
        Event::Stumbled(_) => "stumbled",
        Event::Petted { .. } => "petted",
        Event::Binned(_) => "binned-toy",
        Event::Barked { .. } => "asked",
        _ => return None,
    }))
}
