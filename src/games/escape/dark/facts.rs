//! What is counted of a round.

use super::rules::Event;
use crate::engine::Fact;

pub fn of(event: &Event) -> Option<Fact> {
    Some(Fact(match event {
        Event::Hid => "hid",
        Event::MadeNoise => "made-noise",
        Event::SetTimer => "set-timer",
        Event::DrivenOff => "drove-him-off",
        _ => return None,
    }))
}
