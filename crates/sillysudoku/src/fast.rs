//! The fast reader for the usual layout: checks and decodes all 16 cells at once.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;
use gcj_io::internal::fast::FromSymbols;

use crate::Board;

impl FromSymbols for Board {
    #[inline(always)]
    fn from_symbols<S: Simd>(symbols: u8x16<S>) -> Option<Self> {
        // The three spellings of an empty cell all come to 0.
        let cells = symbols.saturating_sub(b'0');
        let is_empty = symbols.simd_eq(b'-') | symbols.simd_eq(b'.');
        (is_empty | (symbols - b'0').simd_le(4))
            .all_true()
            .then_some(Board { cells: cells.to_array() })
    }
}
