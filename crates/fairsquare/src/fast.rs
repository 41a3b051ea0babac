//! The fast reader for the usual layout: a line `A B` of plain digits for each range.
//!
//! Nearly all its work is to find where a run of digits ends, which it does 32 bytes at a time.
//! On anything unusual it gives up with `None`, and [`crate::read`] takes the same text.
//!
//! `dispatch!` compiles the reader once for each kind of vector instructions, and picks the best
//! that the processor has. Only inlined code gets to use them, hence `#[inline(always)]`.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use gcj_io::fast::{Cursor, WINDOW_BYTES, level, window};

use crate::Range;
use crate::bound::{Bound, MAX_EXPONENT};

/// This is room for any bound of the contest, and a `u128` has a bit for each of these bytes.
const PADDED_DIGITS: usize = u128::BITS as usize;

pub(crate) fn read(text: &[u8], visit: impl FnMut(&Range)) -> Option<()> {
    dispatch!(level(), simd => read_ranges(simd, text, visit))
}

#[inline(always)]
fn read_ranges<S: Simd>(simd: S, text: &[u8], mut visit: impl FnMut(&Range)) -> Option<()> {
    let mut cursor = Cursor::new(text);
    // One range serves every line, so that its memory is allocated once.
    let mut range = Range { low: Bound { digits: Vec::new() }, high: Bound { digits: Vec::new() } };
    while !cursor.rest.is_empty() {
        read_bound(simd, &mut cursor, &mut range.low)?;
        cursor.rest = cursor.rest.strip_prefix(b" ")?;
        read_bound(simd, &mut cursor, &mut range.high)?;
        cursor.line_end()?;
        if range.low > range.high {
            return None;
        }
        visit(&range);
    }
    Some(())
}

#[inline(always)]
fn read_bound<S: Simd>(simd: S, cursor: &mut Cursor, bound: &mut Bound) -> Option<()> {
    let len = count_leading_digits(simd, cursor.rest);
    let (digits, rest) = cursor.rest.split_at(len);
    if digits.is_empty() || digits[0] == b'0' || digits.len() > MAX_EXPONENT {
        return None;
    }
    bound.digits.clear();
    if len <= PADDED_DIGITS && cursor.rest.len() >= PADDED_DIGITS {
        // Copy too much and cut it off: a copy of a fixed size needs no branch on the length.
        bound.digits.extend_from_slice(&cursor.rest[..PADDED_DIGITS]);
        bound.digits.truncate(len);
    } else {
        bound.digits.extend_from_slice(digits);
    }
    cursor.rest = rest;
    Some(())
}

/// The vector form of `text.iter().take_while(|byte| byte.is_ascii_digit()).count()`.
///
/// Each step acts on all the bytes of a window at once. With a window of 8 for short:
///
/// ```text
/// bytes                   '4' '8' '4' ' ' '6' '7' '6' '\n'
/// minus '0', wrapping      4   8   4  240  6   7   6  218
/// above 9?                 0   0   0   1   0   0   0   1
/// as bits, first lowest    0b1000_1000, which has 3 trailing zeros: 3 digits
/// ```
#[inline(always)]
fn count_leading_digits<S: Simd>(simd: S, text: &[u8]) -> usize {
    let mut start = 0;
    // The loop ends, because a window is filled with zero bytes past the end of the text.
    loop {
        // Four windows at a time hold any bound of the contest, so the loop usually runs once.
        let mut non_digits: u128 = 0;
        for offset in (0..PADDED_DIGITS).step_by(WINDOW_BYTES) {
            let values = window(simd, text, start + offset) - b'0';
            non_digits |= u128::from(values.simd_gt(9).to_bitmask()) << offset;
        }
        if non_digits != 0 {
            return start + non_digits.trailing_zeros() as usize;
        }
        start += PADDED_DIGITS;
    }
}
