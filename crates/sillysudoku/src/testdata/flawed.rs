//! Solvers with one deliberate mistake each.

use gcj_testkit::flawed;
use gcj_testkit::testdata::Flawed;

use crate::case::{are_peers, sharing};
use crate::{Board, Explanation, Solver};

pub(super) const ALL: &[Flawed] = flawed! {
    Solver;
    "trusts-full-boards" WrongAnswer trusts_full_boards;
    "no-clash-no-zero" WrongAnswer no_clash_no_zero;
    "trusts-clue-rows" WrongAnswer |board| trusting(board, |a, b| sharing(a, b).column || sharing(a, b).corner_box);
    "trusts-clue-columns" WrongAnswer |board| trusting(board, |a, b| sharing(a, b).row || sharing(a, b).corner_box);
    "trusts-clue-boxes" WrongAnswer |board| trusting(board, |a, b| sharing(a, b).row || sharing(a, b).column);
    "trusts-the-last-clue" WrongAnswer |board| trusting(board, |a, b| a.max(b) < 15 && are_peers(a, b));
    "counts-in-a-byte" WrongAnswer |board| crate::solve(board) % 256;
    "drops-a-corner-four" WrongAnswer drops_a_corner_four;
    "trusts-far-clues" WrongAnswer |board| trusting(board, |a, b| are_peers(a, b) && !(sharing(a, b).row && a.abs_diff(b) == 3));
    "trusts-forced-cells" WrongAnswer trusts_forced_cells;
    "three-clues-always-fit" WrongAnswer three_clues_always_fit;
    "twelve-clues-fix-it" WrongAnswer |board| crate::solve(board).min(if clues(board) >= 12 { 1 } else { u32::MAX });
};

fn clues(board: &Board) -> usize {
    board.cells().iter().filter(|&&digit| digit != 0).count()
}

fn three_clues_always_fit(board: &Board) -> u32 {
    if clues(board) <= 3 { no_clash_no_zero(board) } else { crate::solve(board) }
}

/// Fills in all the cells that have one digit left, at once, and never compares them.
fn trusts_forced_cells(board: &Board) -> u32 {
    if crate::explain(board) != Explanation::DeadEnd {
        return crate::solve(board);
    }
    let clues = board.cells();
    let mut cells = clues;
    for cell in (0..16).filter(|&cell| clues[cell] == 0) {
        let is_free = |&digit: &u8| !(0..16).any(|it| clues[it] == digit && are_peers(cell, it));
        if let [only] = (1..=4).filter(is_free).collect::<Vec<u8>>()[..] {
            cells[cell] = only;
        }
    }
    fillings(cells)
}

fn trusts_full_boards(board: &Board) -> u32 {
    if board.cells().contains(&0) { crate::solve(board) } else { 1 }
}

fn no_clash_no_zero(board: &Board) -> u32 {
    if crate::explain(board) == Explanation::DeadEnd { 1 } else { crate::solve(board) }
}

fn drops_a_corner_four(board: &Board) -> u32 {
    let mut cells = board.cells();
    if cells[15] == 4 {
        cells[15] = 0;
    }
    crate::solve(&Board::new(cells).unwrap())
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
        if !(0..16).any(|other| cells[other] == digit && are_peers(cell, other)) {
            cells[cell] = digit;
            count += fillings(cells);
        }
    }
    count
}
