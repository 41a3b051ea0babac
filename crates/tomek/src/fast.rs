//! The fast reader for the usual layout: comparing all 16 cells with a mark gives its mask.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;
use gcj_io::internal::fast::FromSymbols;

use crate::Board;

impl FromSymbols for Board {
    #[inline(always)]
    fn from_symbols<S: Simd>(symbols: u8x16<S>) -> Option<Self> {
        let t = symbols.simd_eq(b'T');
        let (x, o) = (symbols.simd_eq(b'X') | t, symbols.simd_eq(b'O') | t);
        if (x | o | symbols.simd_eq(b'.')).any_false() {
            return None;
        }
        Board::from_masks(x.to_bitmask() as u16, o.to_bitmask() as u16)
    }
}
