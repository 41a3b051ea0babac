//! `rank`: counts the numbers up to a bound without listing them.
//!
//! Call a palindrome a *root* if its square is a palindrome too. The roots are exactly the
//! palindromes whose squared digits sum to at most 9, and squaring one never carries
//! (docs/fairsquare.md proves both). So a root of n digits has a square of 2n − 1 digits.
//!
//! The *rank* of a bound is the number of roots whose square is smaller. It has two parts:
//!
//! 1. Squares shorter than the bound. A formula in [`counting`] gives their number.
//! 2. Squares as long as the bound. Choose the root's digits from the left, so that its square
//!    matches the bound. This works because, in the root's first half, the square's digit at a
//!    place grows with the root's digit there, and does not depend on later ones. The roots that
//!    start with the same digits form a *branch*. Each digit that is too small gives a whole branch
//!    of smaller squares, which another formula counts.
//!
//! For the bound 123456789, part 1 is the 13 roots of up to 4 digits. Part 2 starts from 00000:
//!
//! ```text
//! place  bound's digit  branches that fall short  digit that matches  root   its square
//!   0          1        none                              1           10001  100020001
//!   1          2        10001, 10101, 10201               1           11011  121242121
//!   2          3        11011                             1           11111  123454321
//! ```
//!
//! The first half fixes the root. Its square is below the bound too, so the rank is 18:
//! 13 shorter squares, 4 in the branches that fall short, and this one.
//!
//! Tested against squaring every integer, against the OEIS counts, and at each number up to 10^100.

pub(crate) mod counting;
mod prefix;
pub(crate) mod root;

use std::ops;

use self::counting::roots_up_to;
use self::prefix::common_prefix_len;
use self::root::Root;
use crate::Range;

/// Enough for every bound of the contest.
const MAX_DIGITS_ON_STACK: usize = 128;

/// How many fair and square numbers lie in `range`. Takes time linear in the bounds' digits.
///
/// ```
/// let range = "5 1000".parse()?;
/// assert_eq!(fairsquare::solve(&range), 3); // 9, 121 and 484
/// # Ok::<(), fairsquare::Fault>(())
/// ```
#[inline(always)]
pub fn solve(range: &Range) -> u128 {
    let ranks = ranks(range);
    ranks.end - ranks.start
}

/// The positions of the range's numbers, from 0, in the list of all fair and square numbers.
#[inline(always)]
pub(crate) fn ranks(range: &Range) -> ops::Range<u128> {
    let low = rank(&range.low.digits);
    let high = rank(&range.high.digits);
    // The range includes its upper bound.
    let end = if high.is_fair { high.smaller + 1 } else { high.smaller };
    low.smaller..end
}

/// Where a bound stands among the fair and square numbers.
struct Rank {
    /// How many of them are smaller than the bound.
    smaller: u128,
    /// Whether the bound is one itself.
    is_fair: bool,
}

/// `bound` is in ASCII, without leading zeros.
#[inline(always)]
fn rank(bound: &[u8]) -> Rank {
    // Part 1. A root of n digits has a shorter square if 2n − 1 < len, that is, if n ≤ len / 2.
    let mut smaller = roots_up_to(bound.len() / 2);
    if bound.len().is_multiple_of(2) {
        // Every square has an odd length, so none is as long as this bound.
        return Rank { smaller, is_fair: false };
    }

    // Allocating would cost a tenth of a whole run, so the square is on the stack if it fits.
    let mut on_stack = [b'0'; MAX_DIGITS_ON_STACK];
    let square = if bound.len() <= MAX_DIGITS_ON_STACK {
        &mut on_stack[..bound.len()]
    } else {
        &mut vec![b'0'; bound.len()][..]
    };

    // Part 2. Each round goes to the next place at which the square and the bound differ. In the
    // root's first half, the 0s before that place match, and the digits from there on are still 0.
    let mut root = Root::zeros(bound.len().div_ceil(2));
    let mut place = 0;
    loop {
        place += common_prefix_len(&square[place..], &bound[place..]);
        if place >= root.half_len() {
            // The first half has fixed the root, and this place decides. If the two numbers are
            // equal, it is past their ends, and `get` gives `None` for both.
            let order = square.get(place).cmp(&bound.get(place));
            return Rank { smaller: smaller + u128::from(order.is_lt()), is_fair: order.is_eq() };
        }
        if square[place] > bound[place] {
            // Even a 0 is too large, so all the roots that are left have larger squares.
            return Rank { smaller, is_fair: false };
        }

        // Count the branch of each digit that leaves the square below the bound. At place 1 of
        // the example the shortfall is 2: a 0 gains 0 and is counted, and a 1 gains 2 and matches.
        let shortfall = bound[place] - square[place];
        let mut digit = 0;
        while root.gain(place, digit) < shortfall {
            smaller += u128::from(root.branch_size(place, digit));
            digit += 1;
        }
        if root.gain(place, digit) > shortfall || !root.can_afford(place, digit) {
            // No digit matches, so again the roots that are left have larger squares.
            return Rank { smaller, is_fair: false };
        }
        root.set(place, digit, square);
        place += 1;
    }
}
