//! From a setup to its house and its case.

use std::sync::Arc;

use super::rules::{Deal, Mode, TwistKind};
use super::{cases, challenge};
use crate::engine::Setup;
use crate::games::house::{self, FAMILY, House, Style};

pub fn house(setup: &Setup, mode: Mode) -> Arc<House> {
    match mode {
        Mode::Cases => cases::level(cases::LADDER.level_of(setup)).house.clone(),
        Mode::Ask => house::chosen(setup, None, Style::Rambling),
        Mode::Clues | Mode::Classic => house::chosen(setup, Some(&FAMILY), Style::Rambling),
    }
}

pub fn of(setup: &Setup, mode: Mode) -> Deal {
    match setup.code.as_deref().and_then(challenge::deal) {
        _ if mode == Mode::Cases => cases::level(cases::LADDER.level_of(setup)).deal.clone(),
        Some(deal) => deal,
        None => Deal { twists: chosen_twist(setup).map(Vec::from_iter), ..Deal::default() },
    }
}

/// Within it, nothing stands for an honest dog.
pub fn chosen_twist(setup: &Setup) -> Option<Option<TwistKind>> {
    setup.options.get("twist").map(|name| name.parse().ok())
}
