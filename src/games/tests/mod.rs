//! What holds for every game, through its listing.

mod foresight;
mod phrases;
mod pictures;
mod saves;

pub use foresight::sample_lines;

use super::{Play, find};
use crate::engine::{Narration, Setup};

fn after(game: &str, mode: &str, seed: u64, script: &[&str]) -> Box<dyn Play> {
    let mut play = (find(game).unwrap().start)(&Setup::new(seed, mode));
    for &command in script {
        play.act(&command.into(), &mut Narration::default());
    }
    play
}
