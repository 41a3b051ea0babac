//! `scan`: go through every integer up to the square root of the bound, and square those that
//! are palindromes. It assumes nothing beyond the statement, and takes 10^7 steps to reach 10^14.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use super::Listing;
use super::palindromes::Digits;
use super::squares::fair_squares_of;

pub(in crate::methods) const MAX_EXPONENT: usize = 16;

pub(in crate::methods) const LISTING: Listing = Listing {
    max_exponent: MAX_EXPONENT,
    squares_with_root_len: |len| fair_squares_of(roots(len)),
};

fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    let smallest = 10u64.pow(len as u32 - 1);
    let integers = (smallest..10 * smallest).into_par_iter();
    integers.filter(|&number| reversed(number) == number).map(to_digits)
}

fn to_digits(number: u64) -> Digits {
    number.to_string().bytes().map(|digit| digit - b'0').collect()
}

pub(in crate::methods) const fn reversed(mut number: u64) -> u64 {
    let mut reversed = 0;
    while number > 0 {
        reversed = reversed * 10 + number % 10;
        number /= 10;
    }
    reversed
}
