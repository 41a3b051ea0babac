//! The numbers themselves, each built from its rank: its position in the list of all.
//!
//! This is the method `rank` in reverse. That adds up the branches that come before a number, and
//! this skips branches until their sizes add up to the rank.

use std::fmt;

use num_bigint::BigUint;

use crate::Range;
use crate::bound::{to_number, to_str};
use crate::methods::rank::counting::{MAX_TABLE_LEN, roots_up_to};
use crate::methods::rank::ranks;
use crate::methods::rank::root::Root;

/// The fair and square numbers in `range`, in increasing order. Each costs time linear in its
/// digits, from either end, and none is made before it is asked for.
pub fn numbers(range: &Range) -> impl DoubleEndedIterator<Item = FairSquare> + use<> {
    ranks(range).map(FairSquare::at)
}

/// A palindrome that is the square of a palindrome. Displays in decimal, in linear time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FairSquare {
    pub(crate) root: Root,
    /// ASCII.
    pub(crate) digits: Vec<u8>,
}

impl FairSquare {
    /// The number. Converting it takes time quadratic in its digits.
    pub fn value(&self) -> BigUint {
        to_number(&self.digits)
    }

    /// Its square root. Converting it takes time quadratic in its digits.
    pub fn root(&self) -> BigUint {
        to_number(&self.root.to_text())
    }

    /// The number that has `rank` smaller ones.
    ///
    /// For rank 16, the 13 roots of up to 4 digits leave 3 roots of 5 digits to skip. The branch
    /// 1… has 6, so the root is in it. The branch 10… has 3, and is skipped. That leaves 11011.
    pub(crate) fn at(rank: u128) -> Self {
        let len = root_len_at(rank);
        let mut to_skip = rank - roots_up_to(len - 1);
        let mut root = Root::zeros(len);
        let mut square = vec![b'0'; 2 * len - 1];
        for place in 0..root.half_len() {
            let mut digit = 0;
            loop {
                let branch_size = u128::from(root.branch_size(place, digit));
                if to_skip < branch_size {
                    break;
                }
                to_skip -= branch_size;
                digit += 1;
            }
            if digit > 0 {
                root.set(place, digit, &mut square);
            }
        }
        Self { root, digits: square }
    }
}

/// The length of the root that has `rank` smaller ones, by binary search.
fn root_len_at(rank: u128) -> usize {
    let mut too_short = 0;
    // Start with the lengths whose counts are in a table, since a formula is far slower.
    let mut long_enough = MAX_TABLE_LEN;
    while roots_up_to(long_enough) <= rank {
        too_short = long_enough;
        long_enough *= 2;
    }
    while long_enough - too_short > 1 {
        let len = usize::midpoint(too_short, long_enough);
        if roots_up_to(len) > rank {
            long_enough = len;
        } else {
            too_short = len;
        }
    }
    long_enough
}

impl fmt::Display for FairSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(to_str(&self.digits))
    }
}
