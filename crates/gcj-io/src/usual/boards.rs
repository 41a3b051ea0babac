//! The usual layout of 4×4 boards, in which every board takes the same number of bytes.

use super::Span;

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
pub fn measure_boards(text: &[u8], most_cases: u64) -> Span {
    let Some(layout) = Layout::of(text) else { return Span::default() };
    let cases = most_cases.min((text.len() / layout.board_bytes) as u64);
    Span { bytes: cases as usize * layout.board_bytes, lines: cases * layout.lines as u64, cases }
}

/// Checks the line ends of each board, and hands its cells to `visit`, which must check those.
#[inline(always)]
pub fn read_boards(text: &[u8], mut visit: impl FnMut([u8; 16]) -> Option<()>) -> Option<()> {
    let layout = Layout::of(text)?;
    let is_line_end = |bytes: &[u8]| bytes.iter().zip(layout.line_end).all(|(a, b)| a == b);
    for board in text.chunks_exact(layout.board_bytes) {
        let mut cells = [0; 16];
        for row in 0..4 {
            let line = &board[row * layout.row_bytes..][..layout.row_bytes];
            cells[4 * row..][..4].copy_from_slice(&line[..4]);
            is_line_end(&line[4..]).then_some(())?;
        }
        is_line_end(&board[4 * layout.row_bytes..]).then_some(())?;
        visit(cells)?;
    }
    Some(())
}
