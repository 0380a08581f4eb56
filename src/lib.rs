//! Three narrated games that a blind player can play as well as a sighted one.

mod engine;
mod games;
mod language;
mod parser;
mod platform;
