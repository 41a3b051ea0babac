//! The usual layout of numbers.

use memchr::{memchr_iter, memrchr};

use super::Span;

/// Measures cases of one line each.
pub fn measure_lines(text: &[u8], most_cases: u64) -> Span {
    let lines = memchr_iter(b'\n', text).count() as u64;
    let bytes = if lines <= most_cases {
        memrchr(b'\n', text).map(|last| last + 1)
    } else {
        length_of_lines(text, most_cases as usize)
    };
    let cases = lines.min(most_cases);
    Span { bytes: bytes.unwrap_or(0), lines: cases, cases }
}

/// Measures cases whose first line tells `count_lines` how many lines they have in all.
pub fn measure_cases(
    text: &[u8],
    most_cases: u64,
    count_lines: impl Fn(&mut Cursor) -> Option<usize>,
) -> Span {
    let mut span = Span::default();
    while span.cases < most_cases
        && let Some(lines) = count_lines(&mut Cursor::new(&text[span.bytes..]))
        && let Some(bytes) = length_of_lines(&text[span.bytes..], lines)
    {
        span.bytes += bytes;
        span.lines += lines as u64;
        span.cases += 1;
    }
    span
}

fn length_of_lines(text: &[u8], lines: usize) -> Option<usize> {
    memchr_iter(b'\n', text).nth(lines.checked_sub(1)?).map(|last| last + 1)
}

/// A position in text of the usual layout.
pub struct Cursor<'a> {
    pub rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { rest: text }
    }

    /// Reads a number of at most `most`, which is below 10^8, and one space if one follows.
    #[inline(always)]
    pub fn number(&mut self, most: u32) -> Option<u32> {
        let (mut value, mut len) = (0, 0);
        while let digit @ b'0'..=b'9' = *self.rest.get(len)? {
            value = value * 10 + u32::from(digit - b'0');
            len += 1;
            if value > most {
                return None;
            }
        }
        self.rest = &self.rest[len + usize::from(self.rest[len] == b' ')..];
        (len > 0).then_some(value)
    }

    #[inline(always)]
    pub fn line_end(&mut self) -> Option<()> {
        let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = self.rest else { return None };
        self.rest = rest;
        Some(())
    }
}
