//! `ternary`: the squares of a root's digits sum to at most 9, so no digit is above 2, except in
//! the root 3 itself.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use crate::palindromes::{Digits, with_digits_below};

pub(super) fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    with_digits_below(3, len).chain((len == 1).then(|| vec![3]))
}
