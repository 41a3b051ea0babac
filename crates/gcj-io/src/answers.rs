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
        if number < 1000 {
            self.push_phrase(&SMALL_NUMBERS[number as usize]);
        } else if number < 1_000_000 {
            let (thousands, rest) = (number as usize / 1000, number as usize % 1000);
            self.push_phrase(&SMALL_NUMBERS[thousands]);
            self.bytes.extend_from_slice(&three_digits(rest));
        } else {
            self.push_large_number(number);
        }
    }

    fn push_large_number(&mut self, number: u128) {
        self.push_str(itoa::Buffer::new().format(number));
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
        let leading_zeros = (number < 100) as usize + (number < 10) as usize;
        phrases[number] = Phrase::new(three_digits(number).split_at(leading_zeros).1);
        number += 1;
    }
    phrases
};

const fn three_digits(number: usize) -> [u8; 3] {
    [b'0' + (number / 100) as u8, b'0' + (number / 10 % 10) as u8, b'0' + (number % 10) as u8]
}

/// The answer lines of consecutive cases.
pub(crate) struct AnswerLines {
    text: AnswerText,
    next_number: u64,
    /// `Case #x: `, right but for the last digit. Formatting every number afresh would cost more
    /// than all the rest, and a text that changed for each case would stall the copy that reads it.
    label: Phrase<32>,
    last_digit: u8,
}

impl AnswerLines {
    pub fn starting_at(number: u64) -> Self {
        Self::with_text(AnswerText::default(), number)
    }

    /// Empties the text, keeping its memory.
    pub fn restart_at(&mut self, number: u64) {
        self.text.bytes.clear();
        *self = Self::with_text(std::mem::take(&mut self.text), number);
    }

    fn with_text(text: AnswerText, number: u64) -> Self {
        Self {
            text,
            next_number: number,
            label: label(number),
            last_digit: b'0' + (number % 10) as u8,
        }
    }

    #[inline(always)]
    pub fn push<P: Problem>(&mut self, answer: &P::Answer) {
        self.text.push_phrase(&self.label);
        let last_digit_at = self.text.bytes.len() - "x: ".len();
        self.text.bytes[last_digit_at] = self.last_digit;
        self.next_number += 1;
        self.last_digit += 1;
        if self.last_digit > b'9' {
            self.carry();
        }
        self.push_unlabelled::<P>(answer);
    }

    #[inline(always)]
    fn carry(&mut self) {
        self.last_digit = b'0';
        match &mut self.label.padded[usize::from(self.label.len) - "xx: ".len()] {
            tens @ b'0'..=b'8' => *tens += 1,
            _ => self.label = label(self.next_number),
        }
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

#[cold]
fn label(number: u64) -> Phrase<32> {
    Phrase::new(["Case #", itoa::Buffer::new().format(number), ": "].concat().as_bytes())
}
