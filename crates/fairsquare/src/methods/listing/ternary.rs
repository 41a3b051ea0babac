//! `ternary`: the squares of a root's digits sum to at most 9, so no digit is above 2, except in
//! the root 3 itself.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use super::Listing;
use super::palindromes::{Digits, with_digits_below};
use super::squares::fair_squares_of;

pub(in crate::methods) const MAX_EXPONENT: usize = 56;

pub(in crate::methods) const LISTING: Listing = Listing {
    max_exponent: MAX_EXPONENT,
    squares_with_root_len: |len| fair_squares_of(roots(len)),
};

fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    let mut others = Vec::new();
    if len == 1 {
        others.push(vec![3]);
    }
    with_digits_below(3, len).chain(others)
}
