//! Roots of fair and square numbers, and roots that come close.

use gcj_testkit::testdata::Dice;

use crate::BigUint;

/// The middle digit of a palindrome's square is the sum of its squared digits, and must not carry.
const MAX_SQUARED_DIGIT_SUM: u32 = 9;

/// Whether the square of this palindrome is a palindrome too.
pub(super) fn is_fair(root: &[u8]) -> bool {
    let sum: u32 = root.iter().map(|&digit| u32::from(digit * digit)).sum();
    sum <= MAX_SQUARED_DIGIT_SUM
}

pub(super) fn square_of(root: &[u8]) -> BigUint {
    BigUint::from_radix_be(root, 10).expect("these are digits").pow(2)
}

/// The digits of a palindromic root other than its zeros. 1010_2_0101 has the outer digit 1, one
/// inner pair of ones and the middle digit 2.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    len: usize,
    outer: u8,
    pairs: usize,
    /// 0 if the length is even.
    middle: u8,
}

/// Where the inner pairs of ones go.
#[derive(Clone, Copy)]
pub(super) enum Placing {
    Outermost,
    Innermost,
    Random,
}

impl Shape {
    /// The shapes of `len` digits whose squares are fair.
    pub fn fair(len: usize) -> Vec<Self> {
        Self::all(len).into_iter().filter(|shape| shape.is_fair()).collect()
    }

    /// The shapes that only just carry: with any one digit or pair lowered, they would be fair.
    pub fn barely_unfair(len: usize) -> Vec<Self> {
        let mut shapes = Vec::new();
        for shape in Self::all(len) {
            let Self { outer, pairs, middle, .. } = shape;
            let is_least = (outer == 1 || Self { outer: outer - 1, ..shape }.is_fair())
                && (pairs == 0 || Self { pairs: pairs - 1, ..shape }.is_fair())
                && (middle == 0 || Self { middle: middle - 1, ..shape }.is_fair());
            if is_least && !shape.is_fair() {
                shapes.push(shape);
            }
        }
        shapes
    }

    /// Each part goes one step beyond what a fair root can have.
    fn all(len: usize) -> Vec<Self> {
        let max_outer = if len == 1 { 4 } else { 3 };
        let max_pairs = (len / 2).saturating_sub(1).min(4);
        let max_middle = if len % 2 == 1 && len > 1 { 3 } else { 0 };
        let mut shapes = Vec::new();
        for outer in 1..=max_outer {
            for pairs in 0..=max_pairs {
                for middle in 0..=max_middle {
                    shapes.push(Self { len, outer, pairs, middle });
                }
            }
        }
        shapes
    }

    fn is_fair(self) -> bool {
        is_fair(&self.root(1..=self.pairs))
    }

    /// The square of a root of this shape.
    pub fn square(self, dice: &mut Dice, placing: Placing) -> BigUint {
        let inner = 1..self.len / 2;
        let places: Vec<usize> = match placing {
            Placing::Outermost => inner.collect(),
            Placing::Innermost => inner.rev().collect(),
            Placing::Random => dice.shuffled(inner),
        };
        square_of(&self.root(places.into_iter().take(self.pairs)))
    }

    fn root(self, places_of_ones: impl Iterator<Item = usize>) -> Vec<u8> {
        let mut root = vec![0; self.len];
        root[self.len / 2] = self.middle;
        root[0] = self.outer;
        root[self.len - 1] = self.outer;
        for place in places_of_ones {
            root[place] = 1;
            root[self.len - 1 - place] = 1;
        }
        root
    }
}

pub(super) fn is_palindrome(number: u64) -> bool {
    let mut reversed = 0;
    let mut rest = number;
    while rest > 0 {
        reversed = reversed * 10 + rest % 10;
        rest /= 10;
    }
    reversed == number
}

/// Palindromic squares whose roots are no palindromes and have up to `max_len` digits: 26² = 676.
pub(super) fn impostors(max_len: usize) -> Vec<BigUint> {
    /// Trying every root any longer would take too long.
    const MAX_SEARCHED_LEN: usize = 6;
    let mut squares = Vec::new();
    for root in 1..10u64.pow(max_len.min(MAX_SEARCHED_LEN) as u32) {
        if is_palindrome(root * root) && !is_palindrome(root) {
            squares.push(BigUint::from(root * root));
        }
    }
    // Longer ones follow a pattern: 1109111, 110091011, 11000910011 and so on.
    for len in (MAX_SEARCHED_LEN + 1..=max_len).step_by(2) {
        let mut root = vec![0; len];
        for place in [0, 1, len / 2 + 1, len - 2, len - 1] {
            root[place] = 1;
        }
        root[len / 2] = 9;
        squares.push(square_of(&root));
    }
    squares
}
