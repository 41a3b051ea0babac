//! Candidate roots, as digits.

use rayon::prelude::*;

/// Digits from 0 to 9, the most significant first.
pub(crate) type Digits = Vec<u8>;

/// Every palindrome of `len` digits that are all below `base`, made by counting through the halves.
pub(crate) fn with_digits_below(base: u64, len: usize) -> impl ParallelIterator<Item = Digits> {
    let half_len = len.div_ceil(2);
    let first_half = base.pow(half_len as u32 - 1);
    (first_half..first_half * base).into_par_iter().map(move |mut half| {
        let mut digits = vec![0; len];
        for place in (0..half_len).rev() {
            set_mirrored(&mut digits, place, (half % base) as u8);
            half /= base;
        }
        digits
    })
}

pub(crate) fn set_mirrored(digits: &mut [u8], place: usize, digit: u8) {
    digits[place] = digit;
    digits[digits.len() - 1 - place] = digit;
}

pub(crate) fn is_palindrome(digits: &[u8]) -> bool {
    digits.iter().eq(digits.iter().rev())
}
