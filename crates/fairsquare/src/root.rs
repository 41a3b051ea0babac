//! A root under construction: a palindrome whose squared digits sum to at most 9.

use crate::counting;

/// What the squares of a root's digits may sum to.
const BUDGET: u8 = 9;

/// Only the first half's digits other than 0 are kept: at most five, however long the root is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Root {
    len: usize,
    /// Place from the left, and digit, in the order they were set.
    digits: [(u32, u8); 5],
    digit_count: usize,
    budget: u8,
}

impl Root {
    #[inline(always)]
    pub fn zeros(len: usize) -> Self {
        Self { len, digits: Default::default(), digit_count: 0, budget: BUDGET }
    }

    /// The places that are free to choose. The rest mirror them.
    #[inline(always)]
    pub fn half_len(&self) -> usize {
        self.len.div_ceil(2)
    }

    /// How many roots have `digit` at `place` and agree with this one before it, or `None` if
    /// the budget is too small for that digit. Later places must still be 0.
    #[inline(always)]
    pub fn branch_size(&self, place: usize, digit: u8) -> Option<u64> {
        let budget = self.budget.checked_sub(self.copies(place) * digit * digit)?;
        let is_leading_zero = place == 0 && digit == 0;
        Some(if is_leading_zero {
            0
        } else {
            counting::inner_parts(self.len.saturating_sub(2 * (place + 1)), budget)
        })
    }

    /// What `digit` at `place` would add to the square's digit at the same place.
    #[inline(always)]
    pub fn gain(&self, place: usize, digit: u8) -> u8 {
        if place == 0 { digit * digit } else { 2 * self.digits[0].1 * digit }
    }

    /// Sets a digit other than 0 and its mirror image, and updates `square` to match:
    /// (r + d)² = r² + 2rd + d², and nothing carries. The square is a palindrome too, so `square`
    /// holds it only up to its middle digit, which makes it as long as the root.
    #[inline(always)]
    pub fn set(&mut self, place: usize, digit: u8, square: &mut [u8]) {
        let (last, copies) = (self.len - 1, self.copies(place));
        for &(outer_place, outer_digit) in &self.digits[..self.digit_count] {
            square[place + outer_place as usize] += copies * digit * outer_digit;
            square[last - place + outer_place as usize] += copies * digit * outer_digit;
        }
        square[2 * place] += (copies - 1) * digit * digit;
        square[last] += copies * digit * digit;
        self.digits[self.digit_count] = (place as u32, digit);
        self.digit_count += 1;
        self.budget -= copies * digit * digit;
    }

    /// How often a digit at `place` appears: once in the middle, twice elsewhere.
    #[inline(always)]
    fn copies(&self, place: usize) -> u8 {
        1 + u8::from(2 * place + 1 < self.len)
    }

    /// The digits, in ASCII.
    pub fn to_text(&self) -> Vec<u8> {
        let mut text = vec![b'0'; self.len];
        for &(place, digit) in &self.digits[..self.digit_count] {
            text[place as usize] = b'0' + digit;
            text[self.len - 1 - place as usize] = b'0' + digit;
        }
        text
    }
}
