//! The usual layout of 4×4 boards, in which every board takes the same number of bytes.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32};

use super::{Span, window};

/// How the first board of a text is laid out.
struct Layout {
    line_end: &'static [u8],
    /// Four, or five with a blank line after the board.
    lines: usize,
    row_bytes: usize,
    board_bytes: usize,
}

impl Layout {
    fn of(text: &[u8]) -> Option<Self> {
        let line_end: &[u8] = match text.get(4)? {
            b'\n' => b"\n",
            b'\r' => b"\r\n",
            _ => return None,
        };
        let row_bytes = 4 + line_end.len();
        let lines = 4 + usize::from(text.get(4 * row_bytes..)?.starts_with(line_end));
        Some(Self { line_end, lines, row_bytes, board_bytes: 16 + lines * line_end.len() })
    }
}

/// Measures boards, supposing that all are laid out as the first.
pub fn measure_boards(text: &[u8], max_cases: u64) -> Span {
    let Some(layout) = Layout::of(text) else { return Span::default() };
    let cases = max_cases.min((text.len() / layout.board_bytes) as u64);
    let (bytes, lines) = (cases as usize * layout.board_bytes, cases * layout.lines as u64);
    Span { bytes, lines, cases, is_cut_off: false }
}

/// A board that can be made from its 16 symbols at once.
pub trait FromSymbols: Sized {
    /// `None` if a symbol or the board is not valid.
    fn from_symbols<S: Simd>(symbols: u8x16<S>) -> Option<Self>;
}

/// Visits every board, or gives up.
pub fn read_boards<B: FromSymbols>(text: &[u8], visit: impl FnMut(&B)) -> Option<()> {
    dispatch!(Level::new(), simd => read_with(simd, text, visit))
}

#[inline(always)]
fn read_with<S: Simd, B: FromSymbols>(
    simd: S,
    text: &[u8],
    mut visit: impl FnMut(&B),
) -> Option<()> {
    let layout = Layout::of(text)?;
    // A board's text with zeros for its cells: every other byte has to match it.
    let row = [&[0; 4], layout.line_end].concat();
    let frame = window(simd, &[&row.repeat(4), layout.line_end].concat()[..layout.board_bytes], 0);
    let fixed_bytes = frame.simd_ne(0).to_bitmask();
    let cell_places =
        u8x32::from_fn(simd, |cell| (cell % 16 / 4 * layout.row_bytes + cell % 4) as u8);

    let mut at = 0;
    while at < text.len() {
        let board = window(simd, text, at);
        if board.simd_eq(frame).to_bitmask() & fixed_bytes != fixed_bytes {
            return None;
        }
        visit(&B::from_symbols(board.swizzle_dyn(cell_places).split().0)?);
        at += layout.board_bytes;
    }
    Some(())
}
