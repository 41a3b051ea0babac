//! `digitsum`: build only the palindromes whose squared digits sum to at most 9.
//!
//! These are exactly the roots, so no squaring is wasted. There are about n³/48 of even length n,
//! and twice as many of odd length.
//!
//! Tested against the published counts and against `rank`.

use rayon::prelude::*;

use crate::palindromes::{Digits, set_mirrored};

pub(super) fn roots(len: usize) -> impl ParallelIterator<Item = Digits> {
    let mut roots = Vec::new();
    fill(&mut vec![0; len], 0, 9, &mut roots);
    roots.into_par_iter()
}

/// Tries every digit that `budget` allows at `place`. The method's reach bounds the depth.
fn fill(digits: &mut Digits, place: usize, budget: u8, roots: &mut Vec<Digits>) {
    if 2 * place >= digits.len() {
        return roots.push(digits.clone());
    }
    let copies = if 2 * place + 1 == digits.len() { 1 } else { 2 };
    for digit in u8::from(place == 0)..=3 {
        if let Some(left) = budget.checked_sub(copies * digit * digit) {
            set_mirrored(digits, place, digit);
            fill(digits, place + 1, left, roots);
        }
    }
}
