//! Values grouped by key type, in one allocation.

use crate::KeyType;

pub(crate) struct Groups<T> {
    /// The values of type `t` are `values[starts[t]..starts[t + 1]]`.
    starts: Vec<u32>,
    values: Vec<T>,
}

impl<T: Copy + Default> Groups<T> {
    /// Puts each value under its type, keeping their order, by a counting sort.
    pub fn new(type_limit: usize, types: &[KeyType], values: impl Iterator<Item = T>) -> Self {
        // Counted two places on, so that filling moves each start back to its own place.
        let mut starts = vec![0; type_limit + 2];
        types.iter().for_each(|&key| starts[key as usize + 2] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut sorted = vec![T::default(); types.len()];
        for (&key, value) in types.iter().zip(values) {
            let next = &mut starts[key as usize + 1];
            sorted[*next as usize] = value;
            *next += 1;
        }
        Self { starts, values: sorted }
    }

    #[inline]
    pub fn of(&self, key: KeyType) -> &[T] {
        &self.values[self.starts[key as usize] as usize..self.starts[key as usize + 1] as usize]
    }
}
