//! Candidate roots, as digits.

use rayon::prelude::*;

/// Digits from 0 to 9, the most significant first.
pub(super) type Digits = Vec<u8>;

/// Every palindrome of `len` digits that are all below `base`, made by counting through the halves.
pub(super) fn with_digits_below(base: u64, len: usize) -> impl ParallelIterator<Item = Digits> {
    let half_len = len.div_ceil(2);
    // In that base, the halves run from 10…0 up to, but not including, the same with one more 0.
    let smallest_half = base.pow(half_len as u32 - 1);
    let halves = (smallest_half..base * smallest_half).into_par_iter();
    halves.map(move |half| from_half(half, base, len))
}

/// For example, 11 is 102 in base 3, so it gives 10201 for length 5, and 102201 for length 6.
fn from_half(mut half: u64, base: u64, len: usize) -> Digits {
    let mut digits = vec![0; len];
    for place in (0..len.div_ceil(2)).rev() {
        set_mirrored(&mut digits, place, (half % base) as u8);
        half /= base;
    }
    digits
}

pub(super) fn set_mirrored(digits: &mut [u8], place: usize, digit: u8) {
    digits[place] = digit;
    digits[digits.len() - 1 - place] = digit;
}

pub(super) fn is_palindrome(digits: &[u8]) -> bool {
    digits.iter().eq(digits.iter().rev())
}
