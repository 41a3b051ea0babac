//! `rank`: counts the numbers up to a bound without listing them.
//!
//! The roots are the palindromes whose squared digits sum to at most 9, and squaring one never
//! carries. So a root of n digits has a square of 2n − 1, and digit i of the square depends only on
//! digits 0 to i of the root, growing with the last. Start from a root of zeros and find the first
//! place where its square differs from the bound. If the bound is larger there, count the branches
//! that still fall short, and follow the one that matches, if any. Each turn sets a digit other
//! than 0, so there are at most five. Once the first halves agree, one comparison settles the rest.
//! [`crate::guess`] only saves time, and can be skipped on a first reading.
//!
//! Tested against squaring every integer, against the OEIS counts, and at each number up to 10^100.

use std::cmp::Ordering;
use std::ops;

use crate::compare::{compare_with_palindrome, first_difference};
use crate::counting::roots_up_to;
use crate::root::Root;
use crate::{Range, guess};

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

#[inline(always)]
fn rank(bound: &[u8]) -> Rank {
    let shorter = roots_up_to(bound.len() / 2);
    if bound.len().is_multiple_of(2) {
        return Rank { smaller: shorter, is_fair: false };
    }
    let root_len = bound.len().div_ceil(2);
    let (passed, order) = match [b'0'; 64].get_mut(..root_len) {
        Some(on_stack) => search(bound, on_stack),
        None => search(bound, &mut vec![b'0'; root_len]),
    };
    Rank {
        smaller: shorter + u128::from(passed + u64::from(order.is_gt())),
        is_fair: order.is_eq(),
    }
}

/// Passes over roots whose squares are as long as `bound`, and smaller. Returns how many, and how
/// `bound` compares with the next square. `square` is scratch space, a zero per digit of the root.
#[inline(always)]
fn search(bound: &[u8], square: &mut [u8]) -> (u64, Ordering) {
    if let Some(passed) = guess::rank_of_root(bound, square) {
        return (passed, compare_with_palindrome(bound));
    }
    let mut root = Root::zeros(square.len());
    // Most bounds end here: a root of two digits or more starts with 1 or 2.
    if !matches!(bound, [_] | [b'1' | b'4', ..]) {
        let starting_with = |digit| root.branch_size(0, digit).unwrap_or(0);
        return (starting_with(1) + u64::from(bound[0] > b'4') * starting_with(2), Ordering::Less);
    }
    let (mut passed, mut place, half) = (0, 0, root.half_len());
    'turns: while let Some(difference) = first_difference(&bound[..half], &square[..half], place) {
        place = difference;
        let Some(shortfall) = bound[place].checked_sub(square[place]) else {
            return (passed, Ordering::Less);
        };
        for digit in 0..4 {
            let Some(roots) = root.branch_size(place, digit) else { break };
            match root.gain(place, digit).cmp(&shortfall) {
                Ordering::Less => passed += roots,
                Ordering::Equal => {
                    root.set(place, digit, square);
                    continue 'turns;
                }
                Ordering::Greater => break,
            }
        }
        return (passed, Ordering::Less);
    }
    // The first half leaves only this root.
    (passed, bound[..square.len()].cmp(square).then_with(|| compare_with_palindrome(bound)))
}
