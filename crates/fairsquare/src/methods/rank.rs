//! `rank`: counts the numbers up to a bound without listing them.
//!
//! The roots are the palindromes whose squared digits sum to at most 9, and squaring one never
//! carries. So a root of n digits has a square of 2n − 1, and digit i of the square depends only on
//! digits 0 to i of the root, growing with the last. Start from a root of zeros and find the first
//! place where its square differs from the bound. If the bound is larger there, count the branches
//! that still fall short, and follow the one that matches, if any. Each turn sets a digit other
//! than 0, so there are at most six turns, and together they compare each digit once.
//!
//! Tested against squaring every integer, against the OEIS counts, and at each number up to 10^100.

use std::ops;

use crate::Range;
use crate::counting::roots_up_to;
use crate::root::Root;

/// How many fair and square numbers lie in `range`. Takes time linear in the bounds' digits.
#[inline(always)]
pub fn solve(range: &Range) -> u128 {
    let ranks = ranks(range);
    ranks.end - ranks.start
}

/// The positions of the range's numbers, from 0, in the list of all fair and square numbers.
#[inline(always)]
pub(crate) fn ranks(range: &Range) -> ops::Range<u128> {
    let (low, high) = (rank(&range.low.digits), rank(&range.high.digits));
    low.smaller..high.smaller + u128::from(high.is_fair)
}

struct Rank {
    /// How many fair and square numbers are smaller than the bound.
    smaller: u128,
    /// Whether the bound is one itself.
    is_fair: bool,
}

fn rank(bound: &[u8]) -> Rank {
    let shorter = roots_up_to(bound.len() / 2);
    if bound.len().is_multiple_of(2) {
        return Rank { smaller: shorter, is_fair: false };
    }
    let (as_long, is_fair) = rank_among_equally_long(bound, &mut vec![b'0'; bound.len()]);
    Rank { smaller: shorter + u128::from(as_long), is_fair }
}

/// `square` is scratch space: as many ASCII zeros as the bound has digits.
fn rank_among_equally_long(bound: &[u8], square: &mut [u8]) -> (u64, bool) {
    let mut root = Root::zeros(bound.len().div_ceil(2));
    // Always the number of roots, of this length, that are smaller than `root`.
    let mut smaller = 0;
    let mut place = 0;
    'turns: loop {
        place += common_prefix(&bound[place..], &square[place..]);
        if place == bound.len() {
            return (smaller, true);
        }
        let Some(shortfall) = bound[place].checked_sub(square[place]) else {
            return (smaller, false);
        };
        if place >= root.half_len() {
            return (smaller + 1, false);
        }
        for (digit, roots) in root.branches(place) {
            let gain = root.gain(place, digit);
            if gain == shortfall {
                root.set(place, digit, square);
                continue 'turns;
            }
            if gain < shortfall {
                smaller += roots;
            }
        }
        return (smaller, false);
    }
}

fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}
