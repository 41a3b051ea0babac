//! `binary`: try every half of 0s and 1s, and then the few places where a 2 can stand.
//!
//! The squares of a root's digits sum to at most 9, and a pair of 2s takes 8 of that. So a 2 is
//! either the middle digit, or at both ends with at most a middle 1 between them.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use crate::palindromes::{Digits, set_mirrored, with_digits_below};

pub(super) fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    let (middle, has_middle) = (len / 2, len % 2 == 1);
    let without_outer_twos = with_digits_below(2, len).flat_map_iter(move |digits| {
        let with_middle_two =
            (has_middle && digits[middle] == 1).then(|| with_digit(&digits, middle, 2));
        std::iter::once(digits).chain(with_middle_two)
    });
    let outer_twos = with_digit(&vec![0; len], 0, 2);
    let others = match len {
        1 => vec![vec![3]],
        _ if has_middle => vec![with_digit(&outer_twos, middle, 1), outer_twos],
        _ => vec![outer_twos],
    };
    without_outer_twos.chain(others)
}

fn with_digit(digits: &[u8], place: usize, digit: u8) -> Digits {
    let mut copy = digits.to_vec();
    set_mirrored(&mut copy, place, digit);
    copy
}
