//! `mirror`: a palindrome is fixed by its first half, so build the roots instead of looking for
//! them. That takes the square root of the work of `scan`.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use crate::palindromes::{Digits, with_digits_below};

pub(super) fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    with_digits_below(10, len)
}
