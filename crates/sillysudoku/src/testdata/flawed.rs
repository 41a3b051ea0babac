//! Solvers with one deliberate mistake each.

use gcj_testkit::flawed;
use gcj_testkit::testdata::Flawed;

use crate::case::{CELL_COUNT, EMPTY, are_peers, sharing};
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
    "keeps-old-clues" WrongAnswer keeps_old_clues();
    "remembers-a-clash" WrongAnswer remembers_a_clash();
    reading_ahead:
    "holes-of-the-first-board" WrongAnswer |board, all| as_deep_as(board, &all[0]);
    "holes-of-the-last-board" WrongAnswer |board, all| as_deep_as(board, &all[all.len() - 1]);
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

fn fillings(cells: [u8; 16]) -> u32 {
    fillings_of_first(CELL_COUNT, cells)
}

/// The ways to fill the first `holes` empty cells, or all of them if there are fewer.
fn fillings_of_first(holes: usize, mut cells: [u8; 16]) -> u32 {
    if holes == 0 {
        return 1;
    }
    let Some(cell) = cells.iter().position(|&digit| digit == 0) else {
        return 1;
    };
    let mut count = 0;
    for digit in 1..=4 {
        if !(0..16).any(|other| cells[other] == digit && are_peers(cell, other)) {
            cells[cell] = digit;
            count += fillings_of_first(holes - 1, cells);
        }
    }
    count
}

/// Stores only the digits that it reads, so an empty cell keeps the clue of an earlier board.
fn keeps_old_clues() -> impl FnMut(&Board) -> u32 {
    let mut cells = [EMPTY; CELL_COUNT];
    move |board| {
        for (cell, digit) in board.cells().into_iter().enumerate() {
            if digit != EMPTY {
                cells[cell] = digit;
            }
        }
        crate::solve(&Board::new(cells).unwrap())
    }
}

fn has_clash(board: &Board) -> bool {
    crate::solve(board) == 0 && crate::explain(board) != Explanation::DeadEnd
}

/// Never clears the flag that says that two clues clash.
fn remembers_a_clash() -> impl FnMut(&Board) -> u32 {
    let mut has_seen_a_clash = false;
    move |board| {
        if has_clash(board) {
            has_seen_a_clash = true;
        }
        if has_seen_a_clash { 0 } else { crate::solve(board) }
    }
}

/// Takes a board for finished once it has filled as many cells as `model` has empty.
fn as_deep_as(board: &Board, model: &Board) -> u32 {
    if has_clash(board) { 0 } else { fillings_of_first(CELL_COUNT - clues(model), board.cells()) }
}
