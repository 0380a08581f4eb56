//! What happened, as lines and sounds.

mod events;
pub mod phrases;
mod refusals;
pub mod scene;

pub use events::report;
pub use refusals::{reason, refuse};

use super::rules::Board;
use super::{choices, drawing};
use crate::engine::{Choice, Detail, Line, Narration};

pub fn open(board: &Board, out: &mut Narration) {
    out.say(Line::new("cheese-intro"));
    out.say(Line::new("cheese-teach-turn").detail(Detail::Newcomer));
    scene::overview(board, out);
    out.say(Choice::announce(&choices::all(board)).detail(Detail::Normal));
    out.draw(drawing::surroundings(board));
}
