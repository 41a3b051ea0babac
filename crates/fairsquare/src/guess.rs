//! A shortcut for `rank`'s slowest bounds, which lie very near a fair and square number.
//!
//! Most roots have only 0s and 1s. Then digit i of the square is twice the number of pairs of 1s
//! whose places sum to i, plus at most 1. So that digit's bit of value 2 tells whether the pairs are
//! odd in number. The first such bit is a 1 of the root, paired with the leading 1. Flip the bits of
//! its pairs, and the first bit left is the next 1. A check catches a wrong guess.

use crate::root::Root;

/// How many digits are looked at: enough for the first half of any root of the contest.
const HEAD: usize = 32;
/// Three pairs, and one in the middle.
const MAX_INNER_ONES: usize = 4;

/// Guesses a root whose square starts as `bound` does, up to its middle digit, and returns how many
/// roots of that length are smaller. `square` is as [`Root::set`] has it, and all zeros on failure.
#[inline(always)]
pub(crate) fn rank_of_root(bound: &[u8], square: &mut [u8]) -> Option<u64> {
    let len = square.len();
    let head = bound.first_chunk().filter(|head| head[0] == b'1' && len <= 2 * HEAD)?;
    let (mut odd_places, mut ones) = (bits_of_value_2(head), 1);
    let (mut root, mut smaller) = (Root::zeros(len), 0);
    root.set(0, 1, square);
    for _ in 0..MAX_INNER_ONES {
        let place = odd_places.trailing_zeros() as usize;
        if place >= root.half_len() || root.branch_size(place, 1).is_none() {
            break;
        }
        odd_places ^= ones << place;
        ones |= 1 << place;
        smaller += root.branch_size(place, 0).unwrap_or(0);
        root.set(place, 1, square);
    }
    if bound[..len] == *square {
        return Some(smaller);
    }
    square.fill(b'0');
    None
}

/// One bit for each digit, the first lowest.
#[inline(always)]
fn bits_of_value_2(digits: &[u8; HEAD]) -> u64 {
    digits.as_chunks().0.iter().rfold(0, |later, &eight| {
        let bits = (u64::from_le_bytes(eight) >> 1) & 0x0101_0101_0101_0101;
        // The product gathers the lowest bit of every byte into its top byte.
        (later << 8) | (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
}
