//! What the listing methods share: square the candidates, keep the palindromes in one sorted
//! list, and answer by binary search. They differ only in which roots they try.

use gcj_io::OutOfReach;
use num_bigint::BigUint;
use rayon::prelude::*;

use crate::Range;
use crate::palindromes::{Digits, is_palindrome};

#[derive(Debug)]
pub(crate) struct Squares {
    /// The method reaches bounds up to ten to this power.
    reach: usize,
    /// Finds the fair squares of the roots of one length.
    with_root_len: fn(usize) -> Vec<BigUint>,
    sorted: Vec<BigUint>,
    /// Every root this short has been tried.
    root_len: usize,
}

impl Squares {
    pub fn new(reach: usize, with_root_len: fn(usize) -> Vec<BigUint>) -> Self {
        Self { reach, with_root_len, sorted: Vec::new(), root_len: 0 }
    }

    /// A palindrome up to 10^k has a root below 10^(k/2), unless it is 1.
    pub fn covers(&self, range: &Range) -> bool {
        range.high.exponent().max(1) <= 2 * self.root_len
    }

    /// Tells `report` of each length of root before trying it.
    pub fn grow_to_cover(
        &mut self,
        range: &Range,
        report: impl Fn(usize),
    ) -> Result<(), OutOfReach> {
        if range.high.exponent() > self.reach {
            return Err(OutOfReach::new(format_args!("bounds up to 10^{}", self.reach)));
        }
        while !self.covers(range) {
            self.root_len += 1;
            report(self.root_len);
            self.sorted.extend((self.with_root_len)(self.root_len));
        }
        Ok(())
    }

    /// The list must cover `range`.
    pub fn count(&self, range: &Range) -> u128 {
        let (low, high) = (range.low(), range.high());
        let (start, end) = (
            self.sorted.partition_point(|square| *square < low),
            self.sorted.partition_point(|square| *square <= high),
        );
        (end - start) as u128
    }
}

/// The squares of palindromic `roots` that are palindromes too, in increasing order.
pub(crate) fn keep_fair(roots: impl ParallelIterator<Item = Digits>) -> Vec<BigUint> {
    let mut squares: Vec<BigUint> = roots
        .map(|digits| BigUint::from_radix_be(&digits, 10).expect("these are digits"))
        .map(|root| &root * &root)
        .filter(|square| is_palindrome(&square.to_radix_le(10)))
        .collect();
    squares.sort_unstable();
    squares
}
