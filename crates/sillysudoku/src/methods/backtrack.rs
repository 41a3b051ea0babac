//! `backtrack`: try each digit in the first empty cell, and count what can follow.
//!
//! The clues have to be checked first: a full board has no empty cell at which a clash would show.
//!
//! Tested as `bitset` is.

use crate::Board;
use crate::case::EMPTY;

pub(super) fn solve(board: &Board) -> u32 {
    if (0..16).any(|cell| board.clash_with(cell).is_some()) { 0 } else { count(*board) }
}

fn count(mut board: Board) -> u32 {
    let Some(cell) = board.cells.iter().position(|&cell| cell == EMPTY) else { return 1 };
    let mut ways = 0;
    for digit in 1..=4 {
        board.cells[cell] = digit;
        if board.clash_with(cell).is_none() {
            ways += count(board);
        }
    }
    ways
}
