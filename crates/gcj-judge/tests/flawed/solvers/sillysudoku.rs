//! Flawed solvers of sillysudoku.

use super::Flawed;

pub const ALL: &[Flawed] = flawed! {
    sillysudoku "trusts-full-boards" "wrong answer" trusts_full_boards;
    sillysudoku "no-clash-no-zero" "wrong answer" no_clash_no_zero;
};

fn trusts_full_boards(board: &sillysudoku::Board) -> u32 {
    if board.cells().contains(&0) { sillysudoku::solve(board) } else { 1 }
}

fn no_clash_no_zero(board: &sillysudoku::Board) -> u32 {
    sillysudoku::solve(board)
        .max((sillysudoku::explain(board) == sillysudoku::Explanation::DeadEnd).into())
}
