//! The fast reader for the usual layout: checks and decodes all 16 cells at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};
use gcj_io::usual::read_boards;

use crate::Board;

pub(crate) fn read(text: &[u8], mut visit: impl FnMut(&Board)) -> Option<()> {
    dispatch!(Level::new(), simd => read_boards(
        simd,
        text,
        #[inline(always)]
        |symbols| {
            visit(&decode(symbols)?);
            Some(())
        },
    ))
}

#[inline(always)]
fn decode<S: Simd>(symbols: u8x16<S>) -> Option<Board> {
    // The three spellings of an empty cell all come to 0.
    let cells = symbols.saturating_sub(b'0');
    let is_empty = symbols.simd_eq(b'-') | symbols.simd_eq(b'.');
    (is_empty | (symbols - b'0').simd_le(4)).all_true().then_some(Board { cells: cells.to_array() })
}
