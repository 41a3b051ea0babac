//! Finds where cases end by counting their lines.

use memchr::{memchr_iter, memchr2_iter, memrchr};

use super::{Cursor, Span};

/// Measures cases of one line each.
pub fn measure_lines(text: &[u8], max_cases: u64) -> Span {
    let Some(last_line_end) = memrchr(b'\n', text) else {
        return Span::cut_off(text, 1, max_cases);
    };
    let mut lines = memchr_iter(b'\n', text).count() as u64;
    let mut bytes = last_line_end + 1;
    if lines > max_cases {
        lines = max_cases;
        bytes = length_of_lines(text, lines as usize).unwrap_or(0);
    }
    Span { bytes, lines, cases: lines, has_counted_lines: true, missing_lines: 0 }
}

/// Measures cases whose first line tells `count_lines` how many lines they have in all.
pub fn measure_cases(
    text: &[u8],
    max_cases: u64,
    count_lines: impl Fn(&mut Cursor) -> Option<usize>,
) -> Span {
    let mut span = Span { has_counted_lines: true, ..Span::default() };
    // The lines of the case being measured. It has at least its first.
    let mut lines = 1;
    while span.cases < max_cases {
        let rest = &text[span.bytes..];
        let Some(stated_lines) = count_lines(&mut Cursor::new(rest)) else { break };
        // After a count of 0 the empty record may be left out, so the lines cannot be told.
        if Cursor::new(rest).number(0).is_some() {
            break;
        }
        lines = stated_lines;
        let Some(bytes) = length_of_lines(rest, lines) else { break };
        span.bytes += bytes;
        span.lines += lines as u64;
        span.cases += 1;
    }
    if span.cases == 0 { Span::cut_off(text, lines, max_cases) } else { span }
}

/// Counts line ends as the careful reader does (LF, CRLF or CR alone), but only up to `max`.
pub(crate) fn count_line_ends(text: &[u8], max: usize) -> usize {
    let mut count = 0;
    for index in memchr2_iter(b'\n', b'\r', text) {
        if count == max {
            break;
        }
        // CRLF is counted at its LF.
        if !text[index..].starts_with(b"\r\n") {
            count += 1;
        }
    }
    count
}

/// How many bytes the first `lines` lines take, if there are that many.
fn length_of_lines(text: &[u8], mut lines: usize) -> Option<usize> {
    // Counting line ends is far faster than finding each, so only the last chunk is searched.
    const CHUNK_BYTES: usize = 256;
    for (index, chunk) in text.chunks(CHUNK_BYTES).enumerate() {
        let count = memchr_iter(b'\n', chunk).count();
        if count >= lines {
            let last_line_end = memchr_iter(b'\n', chunk).nth(lines.checked_sub(1)?)?;
            return Some(index * CHUNK_BYTES + last_line_end + 1);
        }
        lines -= count;
    }
    None
}
