//! The games. Each is one folder and one line in [`ALL`], and they never import each other.

mod cheese;
mod escape;
mod listing;
mod shoe;

pub use listing::{Listing, Play};

/// In the menu's order. The first is the one that Enter starts.
pub const ALL: &[Listing] = &[
    Listing::of::<shoe::Shoe>(),
    Listing::of::<escape::Escape>(),
    Listing::of::<cheese::Cheese>(),
];

pub fn find(id: &str) -> Option<&'static Listing> {
    ALL.iter().find(|game| game.id == id)
}

/// Lines that between them reach every message that the games say.
#[cfg(test)]
pub fn sample_lines() -> Vec<crate::engine::Line> {
    [shoe::sample_lines(), escape::sample_lines(), cheese::sample_lines(), tests::sample_lines()]
        .concat()
}

#[cfg(test)]
mod tests;
