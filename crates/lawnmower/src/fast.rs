//! The fast reader for the usual layout: parses 32 bytes at a time, with no branch per number.
//!
//! Every byte is treated as if a number ended just before it, by reading the three bytes behind.
//! The values at the places where one really did end are then packed together.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};
use gcj_io::internal::fast::{Cursor, Span, measure_cases, window};

use crate::case::{MAX_CELLS, UNCUT, count_cells};
use crate::{Height, Lawn};

const LANES: usize = 32;

pub(crate) fn measure(text: &[u8], max_cases: u64) -> Span {
    measure_cases(text, max_cases, |cursor| Some(1 + read_size(cursor)?.0))
}

pub(crate) fn read(text: &[u8], visit: impl FnMut(&Lawn)) -> Option<()> {
    dispatch!(Level::new(), simd => read_lawns(simd, text, visit))
}

#[inline(always)]
fn read_lawns<S: Simd>(simd: S, text: &[u8], mut visit: impl FnMut(&Lawn)) -> Option<()> {
    let mut cursor = Cursor::new(text);
    let mut lawn = Lawn { column_count: 1, heights: Vec::new() };
    while !cursor.rest.is_empty() {
        // A lawn cannot have more cells than there are bytes to describe it.
        let (rows, columns) =
            read_size(&mut cursor).filter(|(rows, columns)| rows * columns <= cursor.rest.len())?;
        lawn.column_count = columns;
        // Each store writes all its lanes, so the last needs room to spill.
        lawn.heights.resize(rows * columns + LANES, 0);
        for row in 0..rows {
            let start = text.len() - cursor.rest.len();
            let (end, count) = read_heights(simd, text, start, &mut lawn.heights[row * columns..])?;
            cursor.rest = &text[end..];
            cursor.line_end().filter(|()| count == columns)?;
        }
        lawn.heights.truncate(rows * columns);
        visit(&lawn);
    }
    Some(())
}

fn read_size(cursor: &mut Cursor) -> Option<(usize, usize)> {
    let (rows, columns) = (cursor.number(MAX_CELLS as u32)?, cursor.number(MAX_CELLS as u32)?);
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
        let ones = window(simd, text, at - 1) - b'0';
        let tens = window(simd, text, at - 2) - b'0';
        let hundreds = window(simd, text, at - 3) - b'0';
        let thousands = window(simd, text, at - 4) - b'0';

        let is_digit = (here - b'0').simd_le(9);
        let ends_number = ones.simd_le(9) & !is_digit;
        let has_tens = tens.simd_le(9);
        let has_hundreds = has_tens & hundreds.simd_le(9);
        let below_100 = ones + has_tens.select(tens * 10, u8x32::splat(simd, 0));
        let values = has_hundreds.select(u8x32::splat(simd, UNCUT), below_100);
        let is_100 = hundreds.simd_eq(1) & below_100.simd_eq(0) & thousands.simd_gt(9);

        let stops = (!(is_digit | here.simd_eq(b' '))).to_bitmask();
        let up_to_stop = stops ^ stops.wrapping_sub(1);
        let ends = ends_number.to_bitmask() & up_to_stop;
        if (has_hundreds & !is_100).to_bitmask() & ends != 0 {
            return None;
        }
        values.compress(ends_number).store_slice(heights.get_mut(count..count + LANES)?);
        count += ends.count_ones() as usize;
        if stops != 0 {
            return Some((at + stops.trailing_zeros() as usize, count));
        }
        at += LANES;
    }
}
