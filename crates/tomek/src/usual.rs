//! The fast reader for the usual layout: comparing all 16 cells with a mark gives its mask.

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
    let t = symbols.simd_eq(b'T');
    let (x, o) = (symbols.simd_eq(b'X') | t, symbols.simd_eq(b'O') | t);
    if (x | o | symbols.simd_eq(b'.')).any_false() {
        return None;
    }
    Board::from_masks(x.to_bitmask() as u16, o.to_bitmask() as u16)
}
