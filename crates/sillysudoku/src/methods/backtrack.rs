//! `backtrack`: try each digit in the first empty cell, and count what can follow.
//!
//! The clues have to be checked first: a full board has no empty cell at which a clash would show.
//!
//! Tested as `bitset` is.

use crate::Board;
use crate::case::{EMPTY, MAX_DIGIT};

pub(super) fn solve(board: &Board) -> u32 {
    if board.first_clash().is_some() {
        return 0;
    }
    count_completions(*board)
}

/// No two digits on `board` may clash.
fn count_completions(mut board: Board) -> u32 {
    let Some(cell) = board.cells.iter().position(|&cell| cell == EMPTY) else {
        // A full board is its own one completion.
        return 1;
    };
    let mut ways = 0;
    for digit in 1..=MAX_DIGIT {
        board.cells[cell] = digit;
        if board.clash_with(cell).is_none() {
            ways += count_completions(board);
        }
    }
    ways
}
