//! What is counted of a round.

use super::rules::Event;
use crate::engine::Fact;

pub fn of(event: &Event) -> Option<Fact> {
    Some(Fact(match event {
        Event::Sealed(_) => "sealed",
        Event::Torn(_) => "tore-bag",
        Event::Threw { killed: true, .. } => "hit-with-kitty",
        Event::Bitten(_) => "bitten",
        _ => return None,
    }))
}
