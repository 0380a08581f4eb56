//! Houses as data, for both of the games that are played in one.
//!
//! A [`Plan`] is read from a [`file`], drawn by the [`maker`] or put together by a [`Builder`].
//! A [`House`] is a plan that holds together, with the ways through it worked out.

mod builder;
mod choice;
mod contents;
mod draft;
mod file;
mod kind;
mod layout;
mod maker;
mod names;
mod plan;
mod saved;
mod sounds;
mod ways;

pub use builder::{
    ADD, Article, Builder, Change, DONE, Level, Marker, Mention, Original, SMALL, Small, Spot,
    Told, Unbuilt, building_grammar, kind_like, kind_used_for,
};
pub use choice::{FAMILY, SARAH, built_in, choose, chosen, shipped};
pub use contents::{Cover, Hiding, Landmark, SPOTS_PER_ROOM};
pub use draft::Draft;
pub use file::{Fault, read, rewrite, write};
pub use kind::{Flooring, Place, RoomKind, Trait};
pub use maker::Style;
pub use names::{ROOM, called, kinds};
pub use plan::{Item, MOST_ROOMS, Room, Toy, tidy_name};
pub use saved::{Context, HouseV1};
pub use ways::House;

#[cfg(test)]
pub mod tests;
