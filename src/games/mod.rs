//! The games. Each is one folder and one line in [`ALL`], and they never import each other.
//! Two of them share [`house`].

mod cheese;
pub mod daily;
mod escape;
pub mod feat;
pub mod house;
mod ladder;
mod listing;
mod mode;
mod play;
mod shoe;
mod sounds;

pub use ladder::Ladder;
pub use listing::Listing;
pub use mode::{Difficulty, Mode, Tutorial};
pub use play::Play;
pub use shoe::challenge::DIGITS as CODE_DIGITS;

use itertools::Itertools;

use self::feat::Feat;
use crate::engine::{Line, Setup, Sound};

/// In the menu's order. The first is the one that Enter starts.
pub const ALL: &[Listing] = &[shoe::LISTING, escape::LISTING, cheese::LISTING];

/// The tour of the sounds moves this one about, to show what direction and distance do.
pub const ROVING_SOUND: Sound = cheese::sounds::RAT;
/// And this one, to show what walls and storeys do.
pub const MUFFLED_SOUND: Sound = sounds::STEPS_ON_STONE;
/// For a finger on the plan of a house.
pub const FOOTSTEP: Sound = sounds::STEPS_ON_WOOD;
/// A pleasant one, for trying the speakers and the volume.
pub const TRIAL_SOUND: Sound = shoe::sounds::HEART;

/// Every feat, with its game if it has one.
pub fn feats() -> impl Iterator<Item = (Option<&'static str>, &'static Feat)> {
    let own = ALL.iter().flat_map(|game| game.feats.iter().map(|feat| (Some(game.id), feat)));
    own.chain(feat::COMMON.iter().map(|feat| (None, feat)))
}

/// Each mode that is a ladder.
pub fn ladders() -> impl Iterator<Item = (&'static Mode, Ladder)> {
    modes(None).filter_map(|mode| Some((mode, mode.ladder?)))
}

/// The round that a friend's challenge stands for, or why it stands for none.
pub fn challenge(text: &str) -> Result<(&'static Listing, Setup), Line> {
    shoe::challenge::read(text).map(|setup| (&ALL[0], setup))
}

pub fn find(id: &str) -> Option<&'static Listing> {
    ALL.iter().find(|game| game.id == id)
}

/// One game's modes or, with none, every game's.
pub fn modes(game: Option<&Listing>) -> impl Iterator<Item = &'static Mode> {
    let all = ALL.iter().flat_map(|game| game.modes);
    all.filter(move |mode| game.is_none_or(|game| game.id == mode.game))
}

/// Their ids, each once.
pub fn mode_ids(game: Option<&Listing>) -> Vec<&'static str> {
    modes(game).map(|mode| mode.id).unique().collect()
}

/// The game that has a mode of this name. Where several do, it is the `current` one, or the first.
pub fn with_mode(id: &str, current: Option<&'static Listing>) -> Option<&'static Listing> {
    current.into_iter().chain(ALL).find(|game| game.mode(id).is_some())
}

/// Lines that between them reach every message that the games say.
#[cfg(test)]
pub fn sample_lines() -> Vec<Line> {
    let games = [shoe::sample_lines(), escape::sample_lines(), cheese::sample_lines()];
    [games.concat(), house::tests::sample_lines(), tests::sample_lines()].concat()
}

#[cfg(test)]
pub mod tests;
