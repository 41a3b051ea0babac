//! `table`: only 39 numbers up to 10^14 are fair and square, so know them all before the run.
//! A case is then two binary searches.
//!
//! The table starts 1, 4, 9, 121, 484, 10201. For the range from 5 to 1000, two entries are below
//! 5 and five are at most 1000, so the answer is 5 − 2 = 3.
//!
//! In the contest one would paste the numbers into the source. Here the compiler works them out,
//! by running the `const fn`s below. Those cannot use `for`, so they loop with `while`.
//!
//! Tested against the published counts and against `rank`.

use gcj_io::OutOfReach;

use super::listing::scan::reversed;
use crate::Range;
use crate::bound::Bound;

pub(super) const MAX_EXPONENT: usize = 14;
/// The crate does not compile if [`make_table`] finds more numbers than this, or fewer.
const TABLE_LEN: usize = 39;
/// The squares of a root's digits sum to at most 9, so every digit is below this.
const DIGIT_LIMIT: u64 = 4;

static TABLE: [u64; TABLE_LEN] = make_table();

pub(super) fn solve(range: &Range) -> Result<u128, OutOfReach> {
    if range.high.exponent() > MAX_EXPONENT {
        return Err(OutOfReach::new(format_args!("bounds up to 10^{MAX_EXPONENT}")));
    }
    let low = to_u64(&range.low);
    let high = to_u64(&range.high);
    let below_low = TABLE.partition_point(|&number| number < low);
    let up_to_high = TABLE.partition_point(|&number| number <= high);
    Ok((up_to_high - below_low) as u128)
}

fn to_u64(bound: &Bound) -> u64 {
    let mut number = 0;
    for &digit in &bound.digits {
        number = number * 10 + u64::from(digit - b'0');
    }
    number
}

/// Squares the palindromes of digits 0 to 3 in increasing order, so the table comes out sorted.
const fn make_table() -> [u64; TABLE_LEN] {
    let mut table = [0; TABLE_LEN];
    let mut found = 0;
    let mut root_len = 1;
    while root_len <= MAX_EXPONENT.div_ceil(2) as u32 {
        // In base 4, the halves run from 10…0 to 33…3.
        let smallest_half = DIGIT_LIMIT.pow(root_len.div_ceil(2) - 1);
        let mut half = smallest_half;
        while half < DIGIT_LIMIT * smallest_half {
            let square = palindrome(half, root_len).pow(2);
            if reversed(square) == square {
                table[found] = square;
                found += 1;
            }
            half += 1;
        }
        root_len += 1;
    }
    assert!(found == TABLE_LEN, "TABLE_LEN must be the count of numbers up to 10^MAX_EXPONENT");
    table
}

/// For example, 18 is 102 in base 4, so it gives 10201 for length 5, and 102201 for length 6.
const fn palindrome(mut half: u64, len: u32) -> u64 {
    let mut number = 0;
    // The half's last digit stands nearest to the middle, so go from there outwards.
    let mut place = len / 2;
    while place < len {
        let digit = half % DIGIT_LIMIT;
        let mirrored_place = len - 1 - place;
        number += digit * 10u64.pow(place);
        if mirrored_place != place {
            number += digit * 10u64.pow(mirrored_place);
        }
        half /= DIGIT_LIMIT;
        place += 1;
    }
    number
}
