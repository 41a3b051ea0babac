//! Formats `Case #x: y` lines.
//!
//! Formatting costs as much as solving a board. So short texts are padded to one size: copying a
//! fixed size and then trimming needs no branch on the length.

use std::fmt;

use crate::Problem;

/// The text that an answer is printed into. It takes `write!`, which never fails here:
///
/// ```
/// use std::fmt::Write;
///
/// fn write(answer: &f64, text: &mut gcj_io::AnswerText) {
///     write!(text, "{answer:.6}").unwrap();
/// }
/// ```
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
        // Most answers are small, and copying digits from a table is quicker than dividing.
        // 12045 is the entry "12", and then the three digits "045".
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
        // Copy the padding too and then cut it off: a copy of a fixed size is one instruction.
        let end = self.bytes.len() + usize::from(phrase.len);
        self.bytes.extend_from_slice(&phrase.padded);
        self.bytes.truncate(end);
    }
}

impl fmt::Write for AnswerText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push_str(text);
        Ok(())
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

/// The digits of 0 to 999.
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

/// Room for `Case #`, the 20 digits of any `u64`, and `: `.
const LABEL_BYTES: usize = 32;

/// The answer lines of consecutive cases.
///
/// The plain way is `write!(text, "Case #{number}: ")`, but turning each number into digits costs
/// more than solving a board. So the label counts like an odometer. It is copied as it stands, and
/// the last digit is then set in the copy:
///
/// ```text
/// case   label         last_digit   afterwards
/// 188    "Case #188: "     8
/// 189    "Case #188: "     9        carry: the label's tens go from 8 to 9
/// 190    "Case #198: "     0
/// 199    "Case #198: "     9        carry: the tens are full, so format 200 afresh
/// 200    "Case #200: "     0
/// ```
///
/// The last digit is kept apart because a processor stalls when it copies a text just after one of
/// its bytes was changed.
pub(crate) struct AnswerLines {
    text: AnswerText,
    next_number: u64,
    label: Phrase<LABEL_BYTES>,
    /// In ASCII.
    last_digit: u8,
}

impl Default for AnswerLines {
    fn default() -> Self {
        Self::starting_at(1)
    }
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
        let last_digit = b'0' + (number % 10) as u8;
        Self { text, next_number: number, label: label(number), last_digit }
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
        let tens_at = usize::from(self.label.len) - "xx: ".len();
        let tens = &mut self.label.padded[tens_at];
        // Below case 10, this byte is the `#`.
        if (b'0'..=b'8').contains(tens) {
            *tens += 1;
        } else {
            self.label = label(self.next_number);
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
fn label(number: u64) -> Phrase<LABEL_BYTES> {
    Phrase::new(["Case #", itoa::Buffer::new().format(number), ": "].concat().as_bytes())
}
