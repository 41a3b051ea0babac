//! `digitsum`: build only the palindromes whose squared digits sum to at most 9.
//!
//! These are exactly the roots, so no squaring is wasted. There are about n³/48 of even length n,
//! and twice as many of odd length.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use super::Listing;
use super::palindromes::{Digits, set_mirrored};
use super::squares::fair_squares_of;

pub(in crate::methods) const MAX_EXPONENT: usize = 200;

pub(in crate::methods) const LISTING: Listing = Listing {
    max_exponent: MAX_EXPONENT,
    squares_with_root_len: |len| fair_squares_of(roots(len)),
};

/// What the squares of a root's digits may sum to.
const BUDGET: u8 = 9;
const MAX_DIGIT: u8 = BUDGET.isqrt();

fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    let mut roots = Vec::new();
    fill(&mut vec![0; len], 0, BUDGET, &mut roots);
    roots.into_par_iter()
}

/// Tries every digit that `budget` allows at `place`. The method's reach bounds the depth.
fn fill(digits: &mut Digits, place: usize, budget: u8, roots: &mut Vec<Digits>) {
    if 2 * place >= digits.len() {
        // The first half is chosen, and the second mirrors it.
        roots.push(digits.clone());
        return;
    }
    let is_middle = 2 * place + 1 == digits.len();
    let copies = if is_middle { 1 } else { 2 };
    let min_digit = if place == 0 { 1 } else { 0 };
    for digit in min_digit..=MAX_DIGIT {
        let cost = copies * digit * digit;
        if cost <= budget {
            set_mirrored(digits, place, digit);
            fill(digits, place + 1, budget - cost, roots);
        }
    }
}
