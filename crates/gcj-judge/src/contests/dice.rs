//! Seeded random choices, the same on every system.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) struct Dice {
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

    /// A size from 1 to `most`. Mistakes hide at both ends, so both are favoured.
    pub fn size(&mut self, most: usize) -> usize {
        match self.below(6) {
            _ if self.is_full_size => most,
            0 => most,
            1 | 2 => self.between(1..=most.min(10)),
            _ => self.between(1..=most),
        }
    }
}
