//! The methods that list: square some candidate roots, keep the squares that are palindromes in
//! one sorted list, and answer by binary search.
//!
//! They differ only in which roots they try. From the most candidates to the fewest, they are
//! [`scan`], [`mirror`], [`ternary`], [`binary`] and [`digitsum`].

pub(super) mod binary;
pub(super) mod digitsum;
pub(super) mod mirror;
mod palindromes;
pub(super) mod scan;
mod squares;
pub(super) mod ternary;

use num_bigint::BigUint;

pub(crate) use self::squares::Squares;

/// What sets one listing method apart from the others.
#[derive(Debug)]
pub(super) struct Listing {
    /// It reaches bounds up to ten to this power.
    max_exponent: usize,
    /// Finds the fair and square numbers whose roots have a given length, in increasing order.
    squares_with_root_len: fn(usize) -> Vec<BigUint>,
}
