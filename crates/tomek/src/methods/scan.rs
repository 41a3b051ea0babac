//! `scan`: look at the four cells of each of the ten lines.
//!
//! Look for a winner before asking whether the board is full, because the last move can win.
//!
//! Tested as `bitboard` is.

use crate::lines::{CELL_COUNT, LINES};
use crate::{Board, Cell, Outcome};

pub(super) fn solve(board: &Board) -> Outcome {
    let cells = board.cells();
    if has_won(&cells, Cell::X) {
        Outcome::XWon
    } else if has_won(&cells, Cell::O) {
        Outcome::OWon
    } else if cells.contains(&Cell::Empty) {
        Outcome::Unfinished
    } else {
        Outcome::Draw
    }
}

/// This never leaves a loop early. A processor cannot predict which cell ends a line's chances,
/// and each wrong guess costs more than looking at the other cells.
fn has_won(cells: &[Cell; CELL_COUNT], mark: Cell) -> bool {
    let mut has_won = false;
    for line in LINES {
        let mut holds_line = true;
        for index in line {
            holds_line &= cells[index] == mark || cells[index] == Cell::T;
        }
        has_won |= holds_line;
    }
    has_won
}
