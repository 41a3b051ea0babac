//! The sorted list of fair and square numbers, which grows by one length of root at a time, and
//! only as far as the ranges need.

use gcj_io::OutOfReach;
use num_bigint::BigUint;
use rayon::prelude::*;

use super::Listing;
use super::palindromes::{Digits, is_palindrome};
use crate::Range;

#[derive(Debug)]
pub(crate) struct Squares {
    listing: Listing,
    sorted: Vec<BigUint>,
    /// The roots of up to this many digits have been tried.
    root_len: usize,
}

impl Squares {
    pub(in crate::methods) fn new(listing: Listing) -> Self {
        Self { listing, sorted: Vec::new(), root_len: 0 }
    }

    /// Whether the list is long enough to answer `range`.
    pub fn covers(&self, range: &Range) -> bool {
        // Roots of up to n digits give every square below 10^2n, which is no palindrome itself.
        // With n = 0 that fails, because 10^0 is one.
        self.root_len > 0 && range.high.exponent() <= 2 * self.root_len
    }

    /// Tells `report` of each length of root before trying it.
    pub fn grow_to_cover(
        &mut self,
        range: &Range,
        report: impl Fn(usize),
    ) -> Result<(), OutOfReach> {
        let max_exponent = self.listing.max_exponent;
        if range.high.exponent() > max_exponent {
            return Err(OutOfReach::new(format_args!("bounds up to 10^{max_exponent}")));
        }
        while !self.covers(range) {
            self.root_len += 1;
            report(self.root_len);
            // Longer roots have larger squares, so the list stays sorted.
            let squares = (self.listing.squares_with_root_len)(self.root_len);
            self.sorted.extend(squares);
        }
        Ok(())
    }

    /// The list must cover `range`.
    pub fn count(&self, range: &Range) -> u128 {
        let low = range.low();
        let high = range.high();
        let below_low = self.sorted.partition_point(|square| *square < low);
        let up_to_high = self.sorted.partition_point(|square| *square <= high);
        (up_to_high - below_low) as u128
    }
}

/// The squares of palindromic `roots` that are palindromes too, in increasing order.
pub(super) fn fair_squares_of(roots: impl ParallelIterator<Item = Digits>) -> Vec<BigUint> {
    let mut squares: Vec<BigUint> = roots
        .map(|digits| BigUint::from_radix_be(&digits, 10).expect("these are digits"))
        .map(|root| &root * &root)
        .filter(|square| is_palindrome(&square.to_radix_le(10)))
        .collect();
    squares.sort_unstable();
    squares
}
