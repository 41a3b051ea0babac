//! The usual layout of 4×4 boards, in which every board is laid out as the first.
//!
//! The plain way to read one is to check each line end and copy each cell. A board fits in a
//! vector of 32 bytes, so one comparison does all the checks and one shuffle all the copies.
//! With `$` for LF:
//!
//! ```text
//! text          XO..$.X..$..XO$...T$$XXX.$OO..$.    a board, and the start of the next
//! frame         0000$0000$0000$0000$$00000000000    the text must match where this is not 0
//! cell_indexes  0 1 2 3  5 6 7 8  10 11 12 13  15 16 17 18
//! symbols       XO...X....XO...T                    the text's bytes at those indexes
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16, u8x32};

use super::{Cursor, Span, WINDOW_BYTES, level, window};
use crate::board::{CELLS, SIDE};

/// How the first board of a text is laid out.
#[derive(Default)]
struct Layout {
    /// The board's text and a blank line after it, with zeros for its cells.
    frame: [u8; WINDOW_BYTES],
    /// Where each cell lies in that text.
    cell_indexes: [u8; CELLS],
    lines: usize,
    board_bytes: usize,
}

impl Layout {
    fn of(text: &[u8]) -> Option<Self> {
        let mut layout = Self::default();
        let mut cursor = Cursor::new(text);
        for row in 0..SIDE {
            for column in 0..SIDE {
                let index = text.len() - cursor.rest.len() + column;
                layout.cell_indexes[row * SIDE + column] = index as u8;
            }
            cursor.rest = cursor.rest.get(SIDE..)?;
            cursor.line_end()?;
        }
        let has_blank_line = cursor.line_end().is_some();
        layout.lines = SIDE + usize::from(has_blank_line);

        // The longest board has 16 cells and five times a space and CRLF, so it fits the frame.
        layout.board_bytes = text.len() - cursor.rest.len();
        layout.frame[..layout.board_bytes].copy_from_slice(&text[..layout.board_bytes]);
        for index in layout.cell_indexes {
            layout.frame[usize::from(index)] = 0;
        }
        Some(layout)
    }
}

/// Measures boards, supposing that all are laid out as the first.
pub fn measure_boards(text: &[u8], max_cases: u64) -> Span {
    // Two boards cannot fit here, and it takes the second's start to see where the first ends.
    if max_cases > 1 && text.len() < 2 * CELLS {
        return Span { missing_lines: 1, ..Span::default() };
    }
    let Some(layout) = Layout::of(text) else { return Span::default() };
    let cases = max_cases.min((text.len() / layout.board_bytes) as u64);
    let bytes = cases as usize * layout.board_bytes;
    Span { bytes, lines: cases * layout.lines as u64, cases, ..Span::default() }
}

/// A board that can be made from its 16 symbols at once.
pub trait FromSymbols: Sized {
    /// `None` if a symbol or the board is not valid.
    fn from_symbols<S: Simd>(symbols: u8x16<S>) -> Option<Self>;
}

/// Visits every board, or gives up.
pub fn read_boards<B: FromSymbols>(text: &[u8], visit: impl FnMut(&B)) -> Option<()> {
    dispatch!(level(), simd => read_with(simd, text, visit))
}

#[inline(always)]
fn read_with<S: Simd, B: FromSymbols>(
    simd: S,
    text: &[u8],
    mut visit: impl FnMut(&B),
) -> Option<()> {
    let layout = Layout::of(text)?;
    let frame = window(simd, &layout.frame, 0);
    // One bit for each byte, set where a line end must be.
    let line_ends = frame.simd_ne(0).to_bitmask();
    // A shuffle makes as many bytes as it takes, so its second half is a copy that goes unused.
    let cell_indexes = u8x32::from_fn(simd, |lane| layout.cell_indexes[lane % CELLS]);

    let mut at = 0;
    while at < text.len() {
        let board = window(simd, text, at);
        let matches_frame = board.simd_eq(frame).to_bitmask();
        if matches_frame & line_ends != line_ends {
            return None;
        }
        let (symbols, _) = board.swizzle_dyn(cell_indexes).split();
        visit(&B::from_symbols(symbols)?);
        at += layout.board_bytes;
    }
    Some(())
}
