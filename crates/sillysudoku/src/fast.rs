//! The fast reader for the usual layout: checks and decodes all 16 cells at once.
//!
//! This is the vector form of calling [`decode_cell`](crate::case::decode_cell) on each symbol.
//! Each step acts on all 16 bytes. Here it is on six, where `-` and `.` come before `0` in ASCII:
//!
//! ```text
//! symbols                     '1' '4' '0' '-' '.' '7'
//! minus '0', wrapping          1   4   0  253 254  7
//! at most 4?                   y   y   y   n   n   n
//! '-' or '.'?                  n   n   n   y   y   n     '7' fails both, so the reader gives up
//! minus '0', stopping at 0     1   4   0   0   0         the cells
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u8x16;
use gcj_io::fast::FromSymbols;

use crate::Board;
use crate::case::MAX_DIGIT;

impl FromSymbols for Board {
    #[inline(always)]
    fn from_symbols<S: Simd>(symbols: u8x16<S>) -> Option<Self> {
        let is_digit = (symbols - b'0').simd_le(MAX_DIGIT);
        let is_blank = symbols.simd_eq(b'-') | symbols.simd_eq(b'.');
        if !(is_digit | is_blank).all_true() {
            return None;
        }
        // The three spellings of an empty cell all come to 0.
        let cells = symbols.saturating_sub(b'0');
        Some(Board { cells: cells.to_array() })
    }
}
