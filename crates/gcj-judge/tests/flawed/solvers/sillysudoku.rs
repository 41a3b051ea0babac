//! Flawed solvers of sillysudoku.

use sillysudoku::{Board, Explanation};

use super::Flawed;

pub const ALL: &[Flawed] = flawed! {
    sillysudoku "trusts-full-boards" "wrong answer" trusts_full_boards;
    sillysudoku "no-clash-no-zero" "wrong answer" no_clash_no_zero;
    sillysudoku "trusts-clue-rows" "wrong answer" |board| trusting(board, |a, b| same_column(a, b) || same_box(a, b));
    sillysudoku "trusts-clue-columns" "wrong answer" |board| trusting(board, |a, b| same_row(a, b) || same_box(a, b));
    sillysudoku "trusts-clue-boxes" "wrong answer" |board| trusting(board, |a, b| same_row(a, b) || same_column(a, b));
    sillysudoku "trusts-the-last-clue" "wrong answer" |board| trusting(board, |a, b| a.max(b) < 15 && are_peers(a, b));
    sillysudoku "counts-in-a-byte" "wrong answer" |board| sillysudoku::solve(board) % 256;
    sillysudoku "drops-a-corner-four" "wrong answer" drops_a_corner_four;
};

fn trusts_full_boards(board: &Board) -> u32 {
    if board.cells().contains(&0) { sillysudoku::solve(board) } else { 1 }
}

fn no_clash_no_zero(board: &Board) -> u32 {
    if sillysudoku::explain(board) == Explanation::DeadEnd { 1 } else { sillysudoku::solve(board) }
}

fn drops_a_corner_four(board: &Board) -> u32 {
    let mut cells = board.cells();
    if cells[15] == 4 {
        cells[15] = 0;
    }
    sillysudoku::solve(&Board::new(cells).unwrap())
}

fn same_row(a: usize, b: usize) -> bool {
    a / 4 == b / 4
}

fn same_column(a: usize, b: usize) -> bool {
    a % 4 == b % 4
}

fn same_box(a: usize, b: usize) -> bool {
    a / 8 == b / 8 && a % 4 / 2 == b % 4 / 2
}

fn are_peers(a: usize, b: usize) -> bool {
    same_row(a, b) || same_column(a, b) || same_box(a, b)
}

/// Fills the empty cells rightly, but sees a clash of two clues only where `is_compared`.
fn trusting(board: &Board, is_compared: fn(usize, usize) -> bool) -> u32 {
    let cells = board.cells();
    for a in 0..16 {
        for b in 0..a {
            if cells[a] != 0 && cells[a] == cells[b] && is_compared(a, b) {
                return 0;
            }
        }
    }
    fillings(cells)
}

fn fillings(mut cells: [u8; 16]) -> u32 {
    let Some(cell) = cells.iter().position(|&digit| digit == 0) else {
        return 1;
    };
    let mut count = 0;
    for digit in 1..=4 {
        if !(0..16).any(|other| other != cell && cells[other] == digit && are_peers(cell, other)) {
            cells[cell] = digit;
            count += fillings(cells);
        }
    }
    count
}
