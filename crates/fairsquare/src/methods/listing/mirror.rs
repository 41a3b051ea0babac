//! `mirror`: a palindrome is fixed by its first half, so build the roots instead of looking for
//! them. That takes the square root of the work of `scan`.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use super::Listing;
use super::palindromes::{Digits, with_digits_below};
use super::squares::fair_squares_of;

pub(in crate::methods) const MAX_EXPONENT: usize = 26;

pub(in crate::methods) const LISTING: Listing = Listing {
    max_exponent: MAX_EXPONENT,
    squares_with_root_len: |len| fair_squares_of(roots(len)),
};

fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    with_digits_below(10, len)
}
