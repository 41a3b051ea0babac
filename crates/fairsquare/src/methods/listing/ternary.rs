//! `ternary`: the squares of a root's digits sum to at most 9, so no digit is above 2, except in
//! the root 3 itself.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use super::palindromes::{Digits, with_digits_below};
use super::{Listing, listing};

pub(in crate::methods) const LISTING: Listing = listing! {
    summary: "squares palindromes of 0, 1 and 2; O(3^(digits/4))",
    max_exponent: 56,
    roots: roots,
};

fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    let mut others = Vec::new();
    if len == 1 {
        others.push(vec![3]);
    }
    with_digits_below(3, len).chain(others)
}
