//! `rank`: counts the numbers up to a bound without listing them.
//!
//! The roots are the palindromes whose squared digits sum to at most 9, and squaring one never
//! carries. So a root of n digits has a square of 2n − 1, and digit i of the square depends only on
//! digits 0 to i of the root, growing with the last. Start from a root of zeros and find the first
//! place where its square differs from the bound. If the bound is larger there, count the branches
//! that still fall short, and follow the one that matches, if any. Each turn sets a digit other
//! than 0, so there are at most five. Once the first halves agree, one comparison settles the rest.
//!
//! Tested against squaring every integer, against the OEIS counts, and at each number up to 10^100.

use std::cmp::Ordering;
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

#[inline(always)]
fn rank(bound: &[u8]) -> Rank {
    let shorter = roots_up_to(bound.len() / 2);
    if bound.len().is_multiple_of(2) {
        return Rank { smaller: shorter, is_fair: false };
    }
    let (as_long, is_fair) = match [b'0'; 128].get_mut(..bound.len()) {
        Some(on_stack) => rank_among_equally_long(bound, on_stack),
        None => rank_among_equally_long(bound, &mut vec![b'0'; bound.len()]),
    };
    Rank { smaller: shorter + u128::from(as_long), is_fair }
}

/// `square` is scratch space: as many ASCII zeros as the bound has digits.
#[inline(always)]
fn rank_among_equally_long(bound: &[u8], square: &mut [u8]) -> (u64, bool) {
    let mut root = Root::zeros(bound.len().div_ceil(2));
    // A shortcut for the first turn: a root of two digits or more starts with 1 or 2.
    if bound[0] == b'1' {
        root.set(0, 1, square);
    } else if bound[0] != b'4' && bound.len() > 1 {
        let starting_with = |digit| root.branch_size(0, digit).unwrap_or(0);
        return (starting_with(1) + u64::from(bound[0] > b'4') * starting_with(2), false);
    }
    // Always the number of roots, of this length, that are smaller than `root`.
    let mut smaller = 0;
    let (mut place, half) = (0, root.half_len());
    'turns: while let Some(difference) = first_difference(&bound[..half], &square[..half], place) {
        place = difference;
        let Some(shortfall) = bound[place].checked_sub(square[place]) else {
            return (smaller, false);
        };
        // The commonest turn, which is a tenth faster without the loop below.
        if shortfall == 2 && root.can_take_inner_one() {
            smaller += root.branch_size(place, 0).unwrap_or(0);
            root.set(place, 1, square);
            continue;
        }
        for digit in 0..4 {
            let Some(roots) = root.branch_size(place, digit) else { break };
            match root.gain(place, digit).cmp(&shortfall) {
                Ordering::Less => smaller += roots,
                Ordering::Equal => {
                    root.set(place, digit, square);
                    continue 'turns;
                }
                Ordering::Greater => break,
            }
        }
        return (smaller, false);
    }
    // The first half leaves only this root.
    let order = bound.cmp(square);
    (smaller + u64::from(order.is_gt()), order.is_eq())
}

/// Where two equally long texts first differ, given that they agree before `from`.
#[inline(always)]
fn first_difference(a: &[u8], b: &[u8], mut from: usize) -> Option<usize> {
    const STEP: usize = size_of::<u128>();
    let Some(last_step) = a.len().checked_sub(STEP) else {
        return (from..a.len()).find(|&place| a[place] != b[place]);
    };
    loop {
        // The last step overlaps the one before, so that no odd digits are left over.
        from = from.min(last_step);
        let word =
            |text: &[u8]| text[from..].first_chunk().map(|&bytes| u128::from_le_bytes(bytes));
        let difference = word(a)? ^ word(b)?;
        if difference != 0 {
            return Some(from + difference.trailing_zeros() as usize / 8);
        } else if from == last_step {
            return None;
        }
        from += STEP;
    }
}
