//! The games. Each is one folder and one line in [`ALL`], and they never import each other.
//! Two of them share [`house`].

mod cheese;
pub mod daily;
mod escape;
pub mod house;
mod listing;
mod shoe;

pub use listing::{Listing, Play};

/// In the menu's order. The first is the one that Enter starts.
pub const ALL: &[Listing] = &[
    Listing::of::<shoe::Shoe>(),
    Listing::of_both::<escape::Escape, escape::Dark>(escape::MODES),
    Listing::of::<cheese::Cheese>(),
];

pub fn find(id: &str) -> Option<&'static Listing> {
    ALL.iter().find(|game| game.id == id)
}

/// Lines that between them reach every message that the games say.
#[cfg(test)]
pub fn sample_lines() -> Vec<crate::engine::Line> {
    let games = [shoe::sample_lines(), escape::sample_lines(), cheese::sample_lines()];
    [games.concat(), house::tests::sample_lines(), tests::sample_lines()].concat()
}

#[cfg(test)]
mod tests;
