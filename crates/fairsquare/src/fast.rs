//! The fast reader for the usual layout: finds the end of a bound 128 bytes at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use gcj_io::internal::fast::{Cursor, window};

use crate::Range;
use crate::bound::{Bound, MAX_EXPONENT};

pub(crate) fn read(text: &[u8], visit: impl FnMut(&Range)) -> Option<()> {
    dispatch!(Level::new(), simd => read_ranges(simd, text, visit))
}

#[inline(always)]
fn read_ranges<S: Simd>(simd: S, text: &[u8], mut visit: impl FnMut(&Range)) -> Option<()> {
    let mut cursor = Cursor::new(text);
    let mut range = Range { low: Bound { digits: Vec::new() }, high: Bound { digits: Vec::new() } };
    while !cursor.rest.is_empty() {
        cursor.rest = read_bound(simd, cursor.rest, &mut range.low)?.strip_prefix(b" ")?;
        cursor.rest = read_bound(simd, cursor.rest, &mut range.high)?;
        cursor.line_end().filter(|()| range.low <= range.high)?;
        visit(&range);
    }
    Some(())
}

/// Returns the text after the bound.
#[inline(always)]
fn read_bound<'a, S: Simd>(simd: S, text: &'a [u8], bound: &mut Bound) -> Option<&'a [u8]> {
    bound.digits.clear();
    let len = loop {
        let (start, mut others) = (bound.digits.len(), 0);
        // Any bound of the contest ends within one round, so the loop's exit is predictable.
        for part in 0..4 {
            let bytes = window(simd, text, start + 32 * part);
            others |= u128::from((bytes - b'0').simd_gt(9).to_bitmask()) << (32 * part);
            bound.digits.extend_from_slice(&bytes.to_array());
        }
        if others != 0 {
            break start + others.trailing_zeros() as usize;
        }
    };
    bound.digits.truncate(len);
    ((1..=MAX_EXPONENT).contains(&len) && text[0] != b'0').then(|| &text[len..])
}
