//! Seeded chance that gives the same game on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Only the generator's raw output is used: `rand`'s ranges and shuffles change between versions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Xoshiro256PlusPlus")]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A generator whose state is all zeros rolls zero for ever; only an edited save can hold one.
impl TryFrom<Xoshiro256PlusPlus> for Dice {
    type Error = &'static str;

    fn try_from(generator: Xoshiro256PlusPlus) -> Result<Self, Self::Error> {
        let mut trial = generator.clone();
        let stuck = (0..4).all(|_| trial.next_u64() == 0);
        if stuck { Err("dice") } else { Ok(Self(generator)) }
    }
}
