//! Pocket mode's lessons, and what is under a finger that is dragged over the pad.

use itertools::Itertools;

use super::motion::Gesture;
use super::pointing::Cell;
use crate::engine::{Arg, Line, Narration, Offset, Picture, PlanRoom, RoomState};
use crate::games::FOOTSTEP;
use crate::session::Round;

/// Lesson N is the message `pocket-lesson-N`, and waits for the Nth of these.
const LESSONS: [Gesture; 4] = [Gesture::Right, Gesture::DoubleTap, Gesture::TwoTap, Gesture::Hold];
/// The most squares each way, so that a finger can tell them apart.
const WINDOW: u32 = 15;

/// The index of the gesture that is awaited.
#[derive(Clone, Copy, Default)]
pub struct Lesson(usize);

impl Lesson {
    pub fn line(self) -> Line {
        Line::new(format!("pocket-lesson-{}", self.0 + 1))
    }

    /// Nothing, once they are all done or the player has skipped them.
    pub fn after(self, gesture: Gesture) -> Option<Self> {
        let next = self.0 + usize::from(LESSONS.get(self.0) == Some(&gesture));
        (next < LESSONS.len() && gesture != Gesture::Up).then_some(Self(next))
    }
}

/// The pad is laid over the whole plan, or over the part of a large town that the player is in.
pub fn cell_at(picture: &Picture, across: f32, down: f32) -> Option<Cell> {
    let along = |share: f32, (first, last): (u32, u32)| {
        (first + (share * (last - first + 1) as f32) as u32).min(last)
    };
    let (columns, rows) = match picture {
        Picture::Plan { rooms, .. } => (
            rooms.iter().map(|room| room.column).minmax().into_option()?,
            rooms.iter().map(|room| room.row).minmax().into_option()?,
        ),
        Picture::Grid { size, marks } => {
            let &(column, row, _) = marks.iter().find(|it| it.2 == crate::engine::Mark::YOU)?;
            let span = WINDOW.min(*size);
            let around = |middle: u32| {
                let first = middle.saturating_sub(span / 2).clamp(1, size - span + 1);
                (first, first + span - 1)
            };
            (around(column), around(row))
        }
    };
    Some((along(across, columns), along(down, rows)))
}

pub fn feel(round: &Round, picture: &Picture, (column, row): Cell) -> Narration {
    let mut out = Narration::default();
    match picture {
        Picture::Grid { .. } => round.play.feel(column, row, &mut out),
        Picture::Plan { rooms, .. } => {
            let here = rooms.iter().find(|room| room.state == RoomState::Here);
            let felt = rooms.iter().find(|room| (room.column, room.row) == (column, row));
            felt.into_iter().for_each(|room| feel_room(room, here.unwrap_or(room), &mut out));
        }
    }
    out
}

fn feel_room(room: &PlanRoom, here: &PlanRoom, out: &mut Narration) {
    let marks = room.marks.iter().map(|mark| Line::new(format!("page-mark-{}", mark.0)));
    let state = matches!(room.state, RoomState::Glimpsed | RoomState::SearchedOut)
        .then(|| Line::new(format!("pocket-{}", room.state.as_ref())));
    let all = [room.name.clone()].into_iter().chain(state).chain(marks);
    out.say(Line::new("pocket-felt").with("things", Arg::commas(all)));
    let gap = |to: u32, from: u32| to.cast_signed() - from.cast_signed();
    out.play(
        FOOTSTEP
            .from(Offset { north: gap(here.row, room.row), east: gap(room.column, here.column) }),
    );
}
