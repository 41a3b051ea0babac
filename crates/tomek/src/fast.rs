//! The fast reader for the usual layout: comparing all 16 cells with a mark gives its mask.
//!
//! The plain way is `Board::new`'s loop over the cells. A vector holds one cell in each of its 16
//! *lanes*, and one instruction compares them all:
//!
//! ```text
//! symbols        X O . .  X O . .  T . . .  X . . .
//! is_t           0 0 0 0  0 0 0 0  1 0 0 0  0 0 0 0
//! counts_for_x   1 0 0 0  1 0 0 0  1 0 0 0  1 0 0 0    as a mask, bits 0, 4, 8 and 12
//! counts_for_o   0 1 0 0  0 1 0 0  1 0 0 0  0 0 0 0    bits 1, 5 and 8
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u8x16;
use gcj_io::fast::FromSymbols;

use crate::Board;

impl FromSymbols for Board {
    #[inline(always)]
    fn from_symbols<S: Simd>(symbols: u8x16<S>) -> Option<Self> {
        let is_t = symbols.simd_eq(b'T');
        let counts_for_x = symbols.simd_eq(b'X') | is_t;
        let counts_for_o = symbols.simd_eq(b'O') | is_t;
        let is_cell = counts_for_x | counts_for_o | symbols.simd_eq(b'.');
        // Any other byte, even a lower-case mark, is left to the careful reader.
        if is_cell.any_false() {
            return None;
        }
        Board::from_masks(counts_for_x.to_bitmask() as u16, counts_for_o.to_bitmask() as u16)
    }
}
