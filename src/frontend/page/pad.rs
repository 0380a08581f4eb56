//! The straight moves on a grid, as a compass of buttons with a choice of distance.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use super::browser::Input;
use super::buttons::{Button, back, button, option};
use super::submenu::Submenu;
use crate::engine::{Choice, Group, Line};
use crate::session::Session;

#[derive(Serialize, TS)]
pub struct Pad {
    distances: Vec<Distance>,
    /// In reading order. A way that is blocked has none.
    ways: Vec<Way>,
    back: Button,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Distance {
    squares: u32,
    is_chosen: bool,
    button: Button,
}

#[derive(Serialize, TS)]
struct Way {
    north: i32,
    east: i32,
    button: Button,
}

impl Pad {
    /// If no way is open as far as `wanted`, it has the nearest distance that is.
    pub fn of(session: &Session, choices: &[Choice], wanted: u32) -> Option<Self> {
        let straight = |choice: &Choice| match choice.group? {
            Group::Compass(way, squares) => Some((squares, way.offset())),
            Group::Under(_) | Group::Named(_) => None,
        };
        let moves = || choices.iter().filter_map(|choice| Some((straight(choice)?, choice)));
        let possible = BTreeSet::from_iter(moves().map(|((squares, _), _)| squares));
        let chosen = *possible.iter().min_by_key(|squares| squares.abs_diff(wanted))?;
        let distances = possible.into_iter().map(|squares| {
            let label = Line::new("page-squares").with("count", squares);
            let button = button(session, &label, Input::Submenu(Some(Submenu::Moves(squares))));
            Distance { squares, is_chosen: squares == chosen, button }
        });
        let ways = moves().filter(|((squares, _), _)| *squares == chosen);
        let mut ways = Vec::from_iter(ways.map(|((_, way), choice)| Way {
            north: way.north,
            east: way.east,
            button: option(session, choice),
        }));
        ways.sort_by_key(|way| (-way.north, way.east));
        Some(Self { distances: distances.collect(), ways, back: back(session) })
    }
}
