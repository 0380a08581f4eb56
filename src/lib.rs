//! Three narrated games that a blind player can play as well as a sighted one.
//!
//! [`run`] is the whole program, and needs the default feature `native`. [`Headless`] is the same
//! games with no terminal, voice or files, for tests, benchmarks and other front ends.

// The core alone has no front end to use all of it.
#![cfg_attr(not(feature = "native"), allow(dead_code, unused_imports))]

#[cfg(feature = "native")]
mod app;
mod engine;
mod frontend;
mod games;
mod language;
mod parser;
#[cfg(feature = "native")]
mod platform;
mod profile;
mod session;

#[cfg(feature = "native")]
pub use app::run;
pub use frontend::Headless;
