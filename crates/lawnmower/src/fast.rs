//! The fast reader for the usual layout: parses 32 bytes at a time, with no branch per number.
//!
//! The plain way is to read the numbers one by one, each having to wait for the end of the last.
//! Instead, each byte gets a *lane* of a vector, and every lane supposes that a number ended just
//! before it and works out that number from the bytes behind. The lanes where one really did end
//! are then packed together. For the row `7 40 100`, with `-` for a byte that is not a digit:
//!
//! ```text
//! lane           0   1   2   3   4   5   6   7   8
//! here           7   -   4   0   -   1   0   0   -
//! ones           -   7   -   4   0   -   1   0   0     the byte 1 behind
//! tens               -   7   -   4   0   -   1   0     2 behind
//! hundreds               -   7   -   4   0   -   1     3 behind
//! ends_number        x           x               x     a digit behind, and none here
//! values             7           40              100
//! packed         7   40  100
//! ```
//!
//! Every function here gives up with `None` on a surprise, and the careful reader takes over.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32};
use gcj_io::fast::{Cursor, Span, level, measure_cases, window};

use crate::case::{MAX_CELLS, UNCUT, count_cells};
use crate::{Height, Lawn};

const LANES: usize = 32;

pub(crate) fn measure(text: &[u8], max_cases: u64) -> Span {
    measure_cases(text, max_cases, |cursor| {
        let (rows, _) = read_size(cursor)?;
        // The size has a line of its own.
        Some(1 + rows)
    })
}

pub(crate) fn read(text: &[u8], visit: impl FnMut(&Lawn)) -> Option<()> {
    // Chooses the widest vector instructions that this processor has.
    dispatch!(level(), simd => read_lawns(simd, text, visit))
}

#[inline(always)]
fn read_lawns<S: Simd>(simd: S, text: &[u8], mut visit: impl FnMut(&Lawn)) -> Option<()> {
    let mut cursor = Cursor::new(text);
    let mut lawn = Lawn { column_count: 1, heights: Vec::new() };
    while !cursor.rest.is_empty() {
        let (rows, columns) = read_size(&mut cursor)?;
        // A lawn cannot have more cells than there are bytes to describe it.
        if rows * columns > cursor.rest.len() {
            return None;
        }
        lawn.column_count = columns;
        // Each store writes all its lanes, so the last needs room to spill.
        lawn.heights.resize(rows * columns + LANES, 0);
        for row in 0..rows {
            let start = text.len() - cursor.rest.len();
            let (end, count) = read_heights(simd, text, start, &mut lawn.heights[row * columns..])?;
            if count != columns {
                return None;
            }
            cursor.rest = &text[end..];
            cursor.line_end()?;
        }
        lawn.heights.truncate(rows * columns);
        visit(&lawn);
    }
    Some(())
}

fn read_size(cursor: &mut Cursor) -> Option<(usize, usize)> {
    let rows = cursor.number(MAX_CELLS as u32)?;
    let columns = cursor.number(MAX_CELLS as u32)?;
    cursor.line_end()?;
    count_cells(rows.into(), columns.into()).ok()?;
    Some((rows as usize, columns as usize))
}

/// Reads from `at` to the first byte that is neither a digit nor a space. Returns where that is,
/// and how many heights there were. `at` follows a line of at least four bytes, the lawn's size.
#[inline(always)]
fn read_heights<S: Simd>(
    simd: S,
    text: &[u8],
    mut at: usize,
    heights: &mut [Height],
) -> Option<(usize, usize)> {
    let mut count = 0;
    loop {
        let here = window(simd, text, at);
        // Subtracting '0' turns a digit into 0 to 9, and any other byte into more than 9.
        let ones = window(simd, text, at - 1) - b'0';
        let tens = window(simd, text, at - 2) - b'0';
        let hundreds = window(simd, text, at - 3) - b'0';
        let thousands = window(simd, text, at - 4) - b'0';

        let is_digit = (here - b'0').simd_le(9);
        let ends_number = ones.simd_le(9) & !is_digit;
        let has_tens = tens.simd_le(9);
        let has_hundreds = has_tens & hundreds.simd_le(9);
        // `select` is an `if` in each lane. The only height of three digits is 100.
        let below_100 = ones + has_tens.select(tens * 10, u8x32::splat(simd, 0));
        let values = has_hundreds.select(u8x32::splat(simd, UNCUT), below_100);
        let is_100 = hundreds.simd_eq(1) & below_100.simd_eq(0) & thousands.simd_gt(9);

        // A bitmask has one bit per lane, lane 0 lowest. The row stops at its line end.
        let stops = (!(is_digit | here.simd_eq(b' '))).to_bitmask();
        // All bits up to the lowest one set: 0b10100 gives 0b00111, and 0 gives every bit.
        let up_to_stop = stops ^ stops.wrapping_sub(1);
        let ends = ends_number.to_bitmask() & up_to_stop;
        let long_but_not_100 = (has_hundreds & !is_100).to_bitmask();
        if long_but_not_100 & ends != 0 {
            return None;
        }

        // This stores too much, even heights of the next row, but only this row's are counted.
        let packed = values.compress(ends_number);
        packed.store_slice(heights.get_mut(count..count + LANES)?);
        count += ends.count_ones() as usize;
        if stops != 0 {
            return Some((at + stops.trailing_zeros() as usize, count));
        }
        at += LANES;
    }
}
