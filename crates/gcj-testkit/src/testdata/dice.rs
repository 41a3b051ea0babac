//! Seeded random choices, the same on every system.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub struct Dice {
    rng: ChaCha8Rng,
    is_full_size: bool,
}

impl Dice {
    /// Each `stream` of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64, is_full_size: bool) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(stream);
        Self { rng, is_full_size }
    }

    /// Dice that no seed changes, for the choices that can decide a verdict.
    pub fn fixed(stream: u64) -> Self {
        Self::new(0, stream, false)
    }

    pub fn between(&mut self, range: RangeInclusive<usize>) -> usize {
        self.rng.random_range(range)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.rng.random_range(0..limit)
    }

    pub fn one_in(&mut self, outcomes: usize) -> bool {
        self.below(outcomes) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        items.shuffle(&mut self.rng);
        items
    }

    /// A size from 1 to `max`. Mistakes hide at both ends, so one face of a die gives `max`, two
    /// give a small size, and three give any.
    pub fn size(&mut self, max: usize) -> usize {
        const SMALL: usize = 10;
        let face = self.below(6);
        if self.is_full_size || face == 0 {
            max
        } else if face <= 2 {
            self.between(1..=max.min(SMALL))
        } else {
            self.between(1..=max)
        }
    }
}
