//! A root under construction: a palindrome whose squared digits sum to at most 9.

use crate::counting;

/// What the squares of a root's digits may sum to.
const BUDGET: u8 = 9;

/// Only the digits other than 0 are kept, and there are at most nine however long the root is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Root {
    len: usize,
    /// Place from the left, and digit, in the order they were set.
    digits: [(u32, u8); BUDGET as usize],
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

    /// The digits that fit at `place`, in increasing order, each with the number of roots that
    /// have it there and agree with this one before it. Later places must still be 0.
    #[inline(always)]
    pub fn branches(&self, place: usize) -> impl Iterator<Item = (u8, u64)> + use<> {
        let (len, budget) = (self.len, self.budget);
        let is_middle = 2 * place + 1 == len;
        (u8::from(place == 0)..4).map_while(move |digit| {
            let left = budget.checked_sub(digit * digit * if is_middle { 1 } else { 2 })?;
            let inner_len = len.saturating_sub(2 * (place + 1));
            Some((digit, counting::inner_parts(inner_len, left)))
        })
    }

    /// What `digit` at `place` would add to the square's digit at the same place.
    #[inline(always)]
    pub fn gain(&self, place: usize, digit: u8) -> u8 {
        if place == 0 { digit * digit } else { 2 * self.digits[0].1 * digit }
    }

    /// Sets a digit other than 0 and its mirror image, and updates `square` to match.
    #[inline(always)]
    pub fn set(&mut self, place: usize, digit: u8, square: &mut [u8]) {
        self.set_one(place, digit, square);
        if 2 * place + 1 < self.len {
            self.set_one(self.len - 1 - place, digit, square);
        }
    }

    /// (r + d)² = r² + 2rd + d², and nothing carries.
    #[inline(always)]
    fn set_one(&mut self, place: usize, digit: u8, square: &mut [u8]) {
        for &(other_place, other_digit) in &self.digits[..self.digit_count] {
            square[place + other_place as usize] += 2 * digit * other_digit;
        }
        square[2 * place] += digit * digit;
        self.digits[self.digit_count] = (place as u32, digit);
        self.digit_count += 1;
        self.budget -= digit * digit;
    }

    /// The digits, in ASCII.
    pub fn to_text(&self) -> Vec<u8> {
        let mut text = vec![b'0'; self.len];
        for &(place, digit) in &self.digits[..self.digit_count] {
            text[place as usize] += digit;
        }
        text
    }
}
