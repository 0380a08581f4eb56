//! Chance for the seeds that nobody chose.

use std::hash::{BuildHasher, RandomState};

/// A random number, from the keys that the system gives the standard library's hash maps.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
