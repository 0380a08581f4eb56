//! A game's picture, with its names in the player's language.

use serde::Serialize;
use ts_rs::TS;

use super::pointing::Cell;
use crate::engine::{self, Line, Mark};
use crate::language::Language;

/// In letters. A name can wrap, but only between its words.
const LONGEST_WORD: usize = 12;

#[derive(Serialize, TS)]
pub struct Picture {
    #[serde(flatten)]
    shape: Shape,
    /// Each mark that is shown, with what it means.
    legend: Vec<(&'static str, String)>,
    pointed: Option<Cell>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Shape {
    Plan { rooms: Vec<Room>, doors: Vec<(usize, usize)> },
    Grid { size: u32, marks: Vec<(u32, u32, &'static str)> },
}

#[derive(Serialize, TS)]
struct Room {
    name: String,
    column: u32,
    row: u32,
    state: &'static str,
    marks: Vec<&'static str>,
}

impl Picture {
    pub fn of(picture: engine::Picture, pointed: Option<Cell>, language: &Language) -> Self {
        let mut legend: Vec<(&str, String)> = Vec::new();
        let mut show = |Mark(id)| {
            if legend.iter().all(|(shown, _)| *shown != id) {
                legend.push((id, language.phrase(&Line::new(format!("page-mark-{id}")))));
            }
            id
        };
        let shape = match picture {
            engine::Picture::Plan { rooms, doors } => {
                let rooms = rooms.into_iter().map(|room| Room {
                    name: name_that_fits(&room.name, language),
                    column: room.column,
                    row: room.row,
                    state: room.state.into(),
                    marks: room.marks.into_iter().map(&mut show).collect(),
                });
                Shape::Plan { rooms: rooms.collect(), doors }
            }
            engine::Picture::Grid { size, marks } => {
                let marks = marks.into_iter().map(|(column, row, mark)| (column, row, show(mark)));
                Shape::Grid { size, marks: marks.collect() }
            }
        };
        Self { shape, legend, pointed }
    }
}

/// The name that the story uses, or else the terminal's short one.
fn name_that_fits(room: &Line, language: &Language) -> String {
    let name = language.phrase(room);
    let fits = name.split(' ').all(|word| word.chars().count() <= LONGEST_WORD);
    if fits { name } else { language.label(room) }
}
