//! A root under construction: a palindrome whose squared digits sum to at most 9.
//!
//! Think of 9 as a budget, from which each digit takes its square. A root starts as all 0s, and
//! its first half is set from left to right. Places count from the left, from 0.

use super::counting::{self, BUDGET};

/// The budget allows four mirrored pairs of 1s, and a middle 1.
const MAX_NONZERO_DIGITS: usize = BUDGET.div_ceil(2) as usize;

/// Keeps only the first half's digits other than 0, so a step costs the same however long the
/// root is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Root {
    len: usize,
    /// The first `nonzero_count` are in use, in the order they were set.
    nonzero: [PlacedDigit; MAX_NONZERO_DIGITS],
    nonzero_count: usize,
    budget_left: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct PlacedDigit {
    place: usize,
    digit: u8,
}

impl Root {
    pub fn zeros(len: usize) -> Self {
        Self { len, nonzero: Default::default(), nonzero_count: 0, budget_left: BUDGET }
    }

    /// The number of places that are free to choose. The rest mirror them.
    pub fn half_len(&self) -> usize {
        self.len.div_ceil(2)
    }

    /// Whether enough of the budget is left for `digit` at `place`.
    pub fn can_afford(&self, place: usize, digit: u8) -> bool {
        self.cost(place, digit) <= self.budget_left
    }

    /// How many roots agree with this one before `place`, and have `digit` there.
    #[inline]
    pub fn branch_size(&self, place: usize, digit: u8) -> u64 {
        let is_leading_zero = place == 0 && digit == 0;
        if is_leading_zero || !self.can_afford(place, digit) {
            return 0;
        }
        // What is still free lies between `place` and its mirror image: in 10???01, three digits.
        let inner_len = self.len.saturating_sub(2 * (place + 1));
        counting::inner_parts(inner_len, self.budget_left - self.cost(place, digit))
    }

    /// What `digit` at `place` would add to the square's digit at the same place.
    ///
    /// The product of the digits at places i and j lands at place i + j. So only the product with
    /// the first digit lands at `place`: once if this is the first digit, and otherwise twice.
    pub fn gain(&self, place: usize, digit: u8) -> u8 {
        if place == 0 {
            return digit * digit;
        }
        let first_digit = self.nonzero[0].digit;
        2 * first_digit * digit
    }

    /// Sets a digit other than 0 and its mirror image. `square` holds the root's square in ASCII,
    /// before and after. The root must be able to afford the digit.
    ///
    /// As in long multiplication, the product of the digits at places i and j lands at place
    /// i + j, once for (i, j) and once for (j, i). Nothing carries. Here 10001 gains a 1 at place 1,
    /// and so at place 3:
    ///
    /// ```text
    /// place of the square                        0 1 2 3 4 5 6 7 8
    /// 10001²                                     1 0 0 0 2 0 0 0 1
    /// with the old 1 at 0: at 1 + 0 and 3 + 0      2   2
    /// with the old 1 at 4: at 1 + 4 and 3 + 4              2   2
    /// with themselves:     at 1 + 1 and 3 + 3        1       1
    /// with each other:     at 1 + 3                      2
    /// 11011²                                     1 2 1 2 4 2 1 2 1
    /// ```
    #[inline(always)]
    pub fn set(&mut self, place: usize, digit: u8, square: &mut [u8]) {
        self.budget_left -= self.cost(place, digit);
        let mirror = self.mirror(place);
        let is_pair = mirror != place;
        for old in &self.nonzero[..self.nonzero_count] {
            let product = 2 * digit * old.digit;
            let old_mirror = self.mirror(old.place);
            square[place + old.place] += product;
            square[place + old_mirror] += product;
            if is_pair {
                square[mirror + old.place] += product;
                square[mirror + old_mirror] += product;
            }
        }
        square[place + place] += digit * digit;
        if is_pair {
            square[mirror + mirror] += digit * digit;
            square[place + mirror] += 2 * digit * digit;
        }
        self.nonzero[self.nonzero_count] = PlacedDigit { place, digit };
        self.nonzero_count += 1;
    }

    /// What `digit` at `place` takes from the budget. All but a middle digit appear twice.
    fn cost(&self, place: usize, digit: u8) -> u8 {
        let copies = if self.mirror(place) == place { 1 } else { 2 };
        copies * digit * digit
    }

    fn mirror(&self, place: usize) -> usize {
        self.len - 1 - place
    }

    /// The digits, in ASCII.
    pub fn to_text(&self) -> Vec<u8> {
        let mut text = vec![b'0'; self.len];
        for placed in &self.nonzero[..self.nonzero_count] {
            text[placed.place] = b'0' + placed.digit;
            text[self.mirror(placed.place)] = b'0' + placed.digit;
        }
        text
    }
}
