//! `binary`: try every half of 0s and 1s, and then the few places where a 2 can stand.
//!
//! The squares of a root's digits sum to at most 9, and a pair of 2s takes 8 of that. So a 2 is
//! either the middle digit, or at both ends with at most a middle 1 between them.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use super::Listing;
use super::palindromes::{Digits, set_mirrored, with_digits_below};
use super::squares::fair_squares_of;

pub(in crate::methods) const MAX_EXPONENT: usize = 100;

pub(in crate::methods) const LISTING: Listing = Listing {
    max_exponent: MAX_EXPONENT,
    squares_with_root_len: |len| fair_squares_of(roots(len)),
};

fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    with_digits_below(2, len).flat_map_iter(with_middle_variants).chain(other_roots(len))
}

/// The palindrome itself, and a copy with a 2 in place of a middle 1: 10101 also gives 10201.
fn with_middle_variants(digits: Digits) -> Vec<Digits> {
    let middle = digits.len() / 2;
    if digits.len() % 2 == 1 && digits[middle] == 1 {
        let with_middle_two = with_digit(&digits, middle, 2);
        vec![digits, with_middle_two]
    } else {
        vec![digits]
    }
}

/// The roots that no palindrome of 0s and 1s gives, such as 20002 and 20102.
fn other_roots(len: usize) -> Vec<Digits> {
    if len == 1 {
        // The root 2 is a variant of 1.
        return vec![vec![3]];
    }
    let outer_twos = with_digit(&vec![0; len], 0, 2);
    if len % 2 == 1 {
        let with_middle_one = with_digit(&outer_twos, len / 2, 1);
        vec![outer_twos, with_middle_one]
    } else {
        vec![outer_twos]
    }
}

fn with_digit(digits: &[u8], place: usize, digit: u8) -> Digits {
    let mut copy = digits.to_vec();
    set_mirrored(&mut copy, place, digit);
    copy
}
