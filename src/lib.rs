//! Three narrated games that a blind player can play as well as a sighted one.
//!
//! [`run`] is the whole program, and needs the default feature `native`. [`Headless`] is the same
//! games with no terminal, voice or files, for tests, benchmarks and other front ends.

// Each front end uses its own part of the core. With all of them, nothing is left unused.
#![cfg_attr(
    not(all(feature = "listen", any(feature = "page", test))),
    allow(dead_code, unused_imports)
)]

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

#[cfg(feature = "voice-bench")]
#[doc(hidden)]
pub use app::listening::trial;
#[cfg(feature = "native")]
pub use app::run;
pub use frontend::Headless;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use frontend::fuzzing;
#[cfg(any(feature = "page", test))]
#[doc(hidden)]
pub use frontend::page;
