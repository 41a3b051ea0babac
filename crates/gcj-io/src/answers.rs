//! Formats `Case #x: y` lines.
//!
//! Formatting costs as much as solving a board. So short texts are padded to one size: copying a
//! fixed size and then trimming needs no branch on the length.

use crate::Problem;

/// The text that an answer is printed into.
#[derive(Debug, Default)]
pub struct AnswerText {
    bytes: Vec<u8>,
}

impl AnswerText {
    /// Appends text.
    #[inline]
    pub fn push_str(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }

    /// Appends a number in decimal.
    #[inline(always)]
    pub fn push_number(&mut self, number: impl Into<u128>) {
        let number = number.into();
        match usize::try_from(number).ok().and_then(|small| SMALL_NUMBERS.get(small)) {
            Some(phrase) => self.push_phrase(phrase),
            None => self.push_large_number(number),
        }
    }

    fn push_large_number(&mut self, number: u128) {
        let mut digits = itoa::Buffer::new();
        self.push_str(match u64::try_from(number) {
            Ok(narrow) => digits.format(narrow),
            Err(_) => digits.format(number),
        });
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn push_phrase<const SIZE: usize>(&mut self, phrase: &Phrase<SIZE>) {
        let end = self.bytes.len() + usize::from(phrase.len);
        self.bytes.extend_from_slice(&phrase.padded);
        self.bytes.truncate(end);
    }
}

/// A text of at most `SIZE` bytes, padded to that size.
#[derive(Clone, Copy, Debug)]
pub struct Phrase<const SIZE: usize> {
    padded: [u8; SIZE],
    len: u8,
}

impl<const SIZE: usize> Phrase<SIZE> {
    /// Panics if `text` is longer than `SIZE`.
    pub const fn new(text: &[u8]) -> Self {
        let mut padded = [0; SIZE];
        padded.split_at_mut(text.len()).0.copy_from_slice(text);
        Self { padded, len: text.len() as u8 }
    }
}

static SMALL_NUMBERS: [Phrase<4>; 1000] = {
    let mut phrases = [Phrase::new(b""); 1000];
    let mut number = 0;
    while number < phrases.len() {
        let digits = [
            b'0' + (number / 100) as u8,
            b'0' + (number / 10 % 10) as u8,
            b'0' + (number % 10) as u8,
        ];
        let leading_zeros = (number < 100) as usize + (number < 10) as usize;
        phrases[number] = Phrase::new(digits.split_at(leading_zeros).1);
        number += 1;
    }
    phrases
};

/// The answer lines of consecutive cases.
pub(crate) struct AnswerLines {
    text: AnswerText,
    next_number: u64,
}

impl AnswerLines {
    pub fn starting_at(number: u64) -> Self {
        Self { text: AnswerText::default(), next_number: number }
    }

    /// Empties the text, keeping its memory.
    pub fn restart_at(&mut self, number: u64) {
        self.text.bytes.clear();
        self.next_number = number;
    }

    #[inline(always)]
    pub fn push<P: Problem>(&mut self, answer: &P::Answer) {
        self.text.push_str("Case #");
        self.text.push_number(self.next_number);
        self.text.push_str(": ");
        self.next_number += 1;
        self.push_unlabelled::<P>(answer);
    }

    #[inline(always)]
    pub fn push_unlabelled<P: Problem>(&mut self, answer: &P::Answer) {
        P::write(answer, &mut self.text);
        self.text.bytes.push(b'\n');
    }

    pub fn next_number(&self) -> u64 {
        self.next_number
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.text.bytes
    }
}
