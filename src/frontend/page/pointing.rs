//! Pointing at a square or a room, by the picture or by buttons, to hear what going there costs.

use strum::VariantArray;

use super::browser::Input;
use super::button::{Button, Look};
use crate::engine::{Command, Direction, Mark, Picture, PlanRoom, RoomState};
use crate::session::{Round, Session};

/// A column and a row of the picture.
pub type Cell = (u32, u32);

pub fn walk_to(round: &Round, (column, row): Cell) -> Option<Command> {
    match round.play.picture() {
        Picture::Grid { .. } => round.play.walk_to(column, row),
        Picture::Plan { rooms, .. } => {
            rooms.into_iter().find(|it| (it.column, it.row) == (column, row)).map(|it| it.walk)
        }
    }
}

/// Each arrow points one square on from the last that was pointed at.
pub fn arrows(session: &Session, picture: &Picture, pointed: Option<Cell>) -> Vec<Button> {
    let Picture::Grid { size, marks } = picture else { return Vec::new() };
    let you = marks.iter().find(|it| it.2 == Mark::YOU).map(|&(column, row, _)| (column, row));
    let Some((column, row)) = pointed.or(you) else { return Vec::new() };
    let arrow = |way: &Direction| {
        let (north, east) = (way.offset().north, way.offset().east);
        let on = |from: u32, by| from.checked_add_signed(by).filter(|to| (1..=*size).contains(to));
        let input = Input::Aim(on(column, east)?, on(row, -north)?);
        Some(Button {
            look: Look::Arrow { north, east },
            ..Button::new(session, &way.name(), input)
        })
    };
    let mut ways = Direction::VARIANTS.to_vec();
    ways.sort_by_key(|way| (-way.offset().north, way.offset().east));
    ways.iter().filter_map(arrow).collect()
}

/// Those that have no door to the player's own, and so are not among the options.
pub fn far_rooms(session: &Session, picture: &Picture) -> Vec<Button> {
    let Picture::Plan { rooms, doors } = picture else { return Vec::new() };
    let is_here = |index: usize| rooms[index].state == RoomState::Here;
    let is_near = |index| {
        let ends = doors.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        is_here(index) || ends.into_iter().any(|(from, to)| from == index && is_here(to))
    };
    let button = |it: &PlanRoom| Button::new(session, &it.name, Input::Aim(it.column, it.row));
    rooms.iter().enumerate().filter(|(index, _)| !is_near(*index)).map(|it| button(it.1)).collect()
}
