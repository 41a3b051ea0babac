//! `scan`: look at the four cells of each of the ten lines.
//!
//! Look for a winner before asking whether the board is full, because the last move can win.
//!
//! Tested as `bitboard` is.

use crate::{Board, Cell, Outcome};

const LINES: [[usize; 4]; 10] = [
    [0, 1, 2, 3],
    [4, 5, 6, 7],
    [8, 9, 10, 11],
    [12, 13, 14, 15],
    [0, 4, 8, 12],
    [1, 5, 9, 13],
    [2, 6, 10, 14],
    [3, 7, 11, 15],
    [0, 5, 10, 15],
    [3, 6, 9, 12],
];

pub(super) fn solve(board: &Board) -> Outcome {
    let cells = board.cells();
    if line_of(&cells, Cell::X).is_some() {
        Outcome::XWon
    } else if line_of(&cells, Cell::O).is_some() {
        Outcome::OWon
    } else if cells.contains(&Cell::Empty) {
        Outcome::Unfinished
    } else {
        Outcome::Draw
    }
}

/// The first line that holds only `mark` and `T`.
pub(crate) fn line_of(cells: &[Cell; 16], mark: Cell) -> Option<[usize; 4]> {
    LINES
        .into_iter()
        .find(|line| line.iter().all(|&index| cells[index] == mark || cells[index] == Cell::T))
}
