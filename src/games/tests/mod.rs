//! What holds for every game, through its listing.

mod foresight;
mod phrases;
mod pictures;
mod saves;
pub mod sounds;

pub use foresight::sample_lines;

use super::{ALL, Mode, Play, find, mode_ids};
use crate::engine::{Narration, Setup};

fn after(game: &str, mode: &str, seed: u64, script: &[&str]) -> Box<dyn Play> {
    let mut play = (find(game).unwrap().mode(mode).unwrap().start)(&Setup::new(seed, mode));
    for &command in script {
        play.act(&command.into(), &mut Narration::default());
    }
    play
}

fn mode_of(game: &str, setup: &Setup) -> &'static Mode {
    find(game).unwrap().mode(&setup.mode).unwrap()
}

#[test]
fn a_mode_is_listed_once_under_its_own_game_and_leads_to_a_real_one() {
    for game in ALL {
        assert_eq!(mode_ids(Some(game)).len(), game.modes.len());
        assert!(game.modes.iter().any(|mode| mode.tutorial.is_some()));
        for mode in game.modes {
            assert_eq!(mode.game, game.id);
            assert!(mode.next.is_none_or(|next| game.mode(next).is_some()), "{}", mode.id);
        }
    }
}
