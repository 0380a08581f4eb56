//! The games. Each is one folder and one line in [`ALL`], and they never import each other.
//! Two of them share [`house`].

mod cheese;
pub mod daily;
mod escape;
pub mod house;
mod listing;
mod shoe;
mod sounds;

pub use listing::{Listing, Play};

use crate::engine::Sound;

/// In the menu's order. The first is the one that Enter starts.
pub const ALL: &[Listing] = &[
    Listing::of::<shoe::Shoe>(),
    Listing::of_both::<escape::Escape, escape::Dark>(escape::MODES),
    Listing::of::<cheese::Cheese>(),
];

/// The tour of the sounds moves this one about, to show what direction and distance do.
pub const ROVING_SOUND: Sound = cheese::sounds::RAT;
/// A pleasant one, for trying the speakers and the volume.
pub const TRIAL_SOUND: Sound = shoe::sounds::HEART;

/// Every sound, game by game.
pub fn sounds() -> impl Iterator<Item = Sound> {
    ALL.iter().flat_map(|game| game.sounds).copied().chain(Sound::COMMON)
}

pub fn find(id: &str) -> Option<&'static Listing> {
    ALL.iter().find(|game| game.id == id)
}

/// A round's state is its game's to step up.
pub fn migrate_save_from_1(save: &mut serde_json::Value) {
    let game = save["game"].as_str().and_then(find);
    if let (Some(game), Some(state)) = (game, save.get_mut("state")) {
        (game.migrate)(1, state);
    }
    daily::mark_old_save(save);
}

/// Lines that between them reach every message that the games say.
#[cfg(test)]
pub fn sample_lines() -> Vec<crate::engine::Line> {
    let games = [shoe::sample_lines(), escape::sample_lines(), cheese::sample_lines()];
    [games.concat(), house::tests::sample_lines(), tests::sample_lines()].concat()
}

#[cfg(test)]
mod tests;
