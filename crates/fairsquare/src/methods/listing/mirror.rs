//! `mirror`: a palindrome is fixed by its first half, so build the roots instead of looking for
//! them. That takes the square root of the work of `scan`.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use super::palindromes::{Digits, with_digits_below};
use super::{Listing, listing};

pub(in crate::methods) const LISTING: Listing = listing! {
    summary: "squares every palindrome; O(B^(1/4))",
    max_exponent: 26,
    roots: roots,
};

fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    with_digits_below(10, len)
}
