//! The numbers themselves, each built from its position in the list of all.

use std::fmt;

use num_bigint::BigUint;

use crate::Range;
use crate::bound::{MAX_EXPONENT, to_number};
use crate::counting::roots_up_to;
use crate::methods::rank::ranks;
use crate::root::Root;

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
    pub(crate) fn at(rank: u128) -> Self {
        let len = root_len_at(rank);
        let mut to_pass = (rank - roots_up_to(len - 1)) as u64;
        let (mut root, mut digits) = (Root::zeros(len), vec![b'0'; len]);
        for place in 0..root.half_len() {
            for digit in 0..4 {
                let roots = root.branch_size(place, digit).unwrap_or(0);
                if to_pass < roots {
                    if digit > 0 {
                        root.set(place, digit, &mut digits);
                    }
                    break;
                }
                to_pass -= roots;
            }
        }
        digits.extend_from_within(..len - 1);
        digits[len..].reverse();
        Self { root, digits }
    }
}

fn root_len_at(rank: u128) -> usize {
    let (mut too_short, mut long_enough) = (0, MAX_EXPONENT);
    while long_enough - too_short > 1 {
        let len = too_short.midpoint(long_enough);
        *(if roots_up_to(len) > rank { &mut long_enough } else { &mut too_short }) = len;
    }
    long_enough
}

impl fmt::Display for FairSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.digits))
    }
}
