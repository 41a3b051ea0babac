//! `scan`: look at the four cells of each of the ten lines.
//!
//! Look for a winner before asking whether the board is full, because the last move can win.
//!
//! Tested as `bitboard` is.

use crate::case::line_of;
use crate::{Board, Cell, Outcome};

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
