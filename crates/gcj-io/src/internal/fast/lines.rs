//! The usual layout of numbers.

use memchr::{memchr_iter, memrchr, memrchr2};

use super::Span;

/// Measures cases of one line each.
pub fn measure_lines(text: &[u8], max_cases: u64) -> Span {
    // Text whose lines end in CR alone must not pass for one long line.
    if memrchr2(b'\n', b'\r', text).is_none() {
        return Span { is_cut_off: true, ..Span::default() };
    }
    let lines = memchr_iter(b'\n', text).count() as u64;
    let bytes = if lines <= max_cases {
        memrchr(b'\n', text).map(|last| last + 1)
    } else {
        length_of_lines(text, max_cases as usize)
    };
    let cases = lines.min(max_cases);
    Span { bytes: bytes.unwrap_or(0), lines: cases, cases, is_cut_off: false }
}

/// Measures cases whose first line tells `count_lines` how many lines they have in all.
pub fn measure_cases(
    text: &[u8],
    max_cases: u64,
    count_lines: impl Fn(&mut Cursor) -> Option<usize>,
) -> Span {
    let mut span = Span::default();
    while span.cases < max_cases
        && let Some(lines) = count_lines(&mut Cursor::new(&text[span.bytes..]))
    {
        let Some(bytes) = length_of_lines(&text[span.bytes..], lines) else {
            return Span { is_cut_off: span.cases == 0, ..span };
        };
        span.bytes += bytes;
        span.lines += lines as u64;
        span.cases += 1;
    }
    span
}

fn length_of_lines(text: &[u8], mut lines: usize) -> Option<usize> {
    // Counting line ends is far faster than finding each, so only the last stretch is searched.
    const STRETCH: usize = 256;
    for (index, stretch) in text.chunks(STRETCH).enumerate() {
        let count = memchr_iter(b'\n', stretch).count();
        if count >= lines {
            return Some(
                index * STRETCH + memchr_iter(b'\n', stretch).nth(lines.checked_sub(1)?)? + 1,
            );
        }
        lines -= count;
    }
    None
}

/// A position in text of the usual layout.
pub struct Cursor<'a> {
    pub rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { rest: text }
    }

    /// Reads a number of one to three digits without a branch on its length, or a longer one
    /// with; then one space, if one follows. `most` must be below 10^8.
    #[inline(always)]
    pub fn number(&mut self, most: u32) -> Option<u32> {
        let (value, len) = match self.rest.first_chunk().and_then(|&bytes| short_number(bytes)) {
            Some(number) => number,
            None => long_number(self.rest, most)?,
        };
        self.rest = &self.rest[len + usize::from(*self.rest.get(len)? == b' ')..];
        (value <= most).then_some(value)
    }

    #[inline(always)]
    pub fn line_end(&mut self) -> Option<()> {
        let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = self.rest else { return None };
        self.rest = rest;
        Some(())
    }
}

/// The value and length of a number that ends within these bytes.
#[inline(always)]
fn short_number(bytes: [u8; 4]) -> Option<(u32, usize)> {
    let digits = u32::from_le_bytes(bytes) ^ 0x3030_3030;
    // A byte above 9 has a high bit set, before or after adding 6.
    let others = (digits | digits.wrapping_add(0x0606_0606)) & 0xF0F0_F0F0;
    let len = others.trailing_zeros() / 8;
    (1..=3).contains(&len).then(|| {
        let [_, hundreds, tens, ones] = (digits << (32 - 8 * len)).to_le_bytes().map(u32::from);
        (100 * hundreds + 10 * tens + ones, len as usize)
    })
}

fn long_number(text: &[u8], most: u32) -> Option<(u32, usize)> {
    let digits = &text[..text.iter().take_while(|byte| byte.is_ascii_digit()).count()];
    let push_digit = |value: u32, digit: &u8| {
        Some(10 * value + u32::from(digit - b'0')).filter(|&value| value <= most)
    };
    Some((digits.iter().try_fold(0, push_digit)?, digits.len())).filter(|_| !digits.is_empty())
}
