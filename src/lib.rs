//! Three narrated games that a blind player can play as well as a sighted one.
//!
//! [`run`] is the whole program. [`Headless`] is the same games with no terminal, voice or files,
//! for tests, benchmarks and other front ends.

mod app;
mod engine;
mod games;
mod language;
mod parser;
mod platform;
mod session;

pub use app::{Headless, run};
