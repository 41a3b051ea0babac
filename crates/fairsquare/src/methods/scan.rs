//! `scan`: go through every integer up to the square root of the bound, and square those that
//! are palindromes. It assumes nothing beyond the statement, and takes 10^7 steps to reach 10^14.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use crate::palindromes::Digits;

pub(super) fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    let first = 10u64.pow(len as u32 - 1);
    let palindromes =
        (first..first * 10).into_par_iter().filter(|&number| reversed(number) == number);
    palindromes.map(|number| number.to_string().bytes().map(|digit| digit - b'0').collect())
}

fn reversed(mut number: u64) -> u64 {
    let mut reversed = 0;
    while number > 0 {
        reversed = reversed * 10 + number % 10;
        number /= 10;
    }
    reversed
}
