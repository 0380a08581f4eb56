//! Pictures in ASCII. They are shown and never spoken, so they hold nothing that words cannot tell.

use super::{Line, Tone};

#[derive(Clone, Debug)]
pub struct Drawing {
    pub kind: DrawingKind,
    pub rows: Vec<Vec<Stroke>>,
    pub legend: Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawingKind {
    /// Left out of the screen-reader layout.
    FloorPlan,
    /// In the screen-reader layout, shown only on `map`: a braille display can follow a grid.
    Board,
    /// To be copied, so it is in every layout.
    Text,
}

#[derive(Clone, Debug)]
pub enum Stroke {
    Ink(String, Tone),
    /// A noun, in its `plan` form if it has one, centred in a fixed width.
    Label {
        noun: Line,
        width: usize,
        here: bool,
    },
}

impl Drawing {
    /// Fills in a plan whose rooms are written as `[id   ]`, as wide as the label may be.
    pub fn floor_plan(template: &str, here: &str, name: impl Fn(&str) -> Line) -> Self {
        let row = |text: &str| {
            let pieces = text.split(['[', ']']).enumerate();
            let strokes = pieces.map(|(index, piece)| match index % 2 {
                0 => Stroke::Ink(piece.to_owned(), Tone::Plain),
                _ => Stroke::Label {
                    noun: name(piece.trim()),
                    width: piece.len() + "[]".len(),
                    here: piece.trim() == here,
                },
            });
            strokes.collect()
        };
        Self {
            kind: DrawingKind::FloorPlan,
            rows: template.lines().map(row).collect(),
            legend: Line::new("plan-legend"),
        }
    }
}
