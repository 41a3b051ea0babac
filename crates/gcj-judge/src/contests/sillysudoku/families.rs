//! SillySudoku's families.

use sillysudoku::{Board, Solver};

use super::{
    BOX_ONLY, CELLS, COLUMN_ONLY, Cells, EMPTY, ROW_ONLY, Sharing, board, is_clash_free, sharing,
};
use crate::contests::Family;
use crate::contests::dice::Dice;

pub(super) const ALL: &[Family<Solver>] = &[
    Family {
        name: "partial",
        share: 2,
        about: "some of the clues of a finished grid",
        make: partial,
    },
    Family {
        name: "box-clash",
        share: 1,
        about: "two clues that clash in a box alone",
        make: |dice, ()| clash(dice, BOX_ONLY),
    },
    Family {
        name: "row-clash",
        share: 1,
        about: "two clues that clash in a row alone",
        make: |dice, ()| clash(dice, ROW_ONLY),
    },
    Family {
        name: "column-clash",
        share: 1,
        about: "two clues that clash in a column alone",
        make: |dice, ()| clash(dice, COLUMN_ONLY),
    },
    Family {
        name: "dead-end",
        share: 1,
        about: "clues that do not clash, but often lead nowhere",
        make: dead_end,
    },
    Family {
        name: "full",
        share: 1,
        about: "full boards: valid, or with rows, columns or cells swapped",
        make: full,
    },
    Family {
        name: "sparse",
        share: 1,
        about: "the empty board, or one or two clues",
        make: sparse,
    },
    Family { name: "uniform", share: 1, about: "random clues", make: uniform },
];

/// Tries to add `count` random clues, leaving out each that `is_fine` refuses.
pub(super) fn add_clues(
    dice: &mut Dice,
    mut cells: Cells,
    count: usize,
    is_fine: fn(&Cells, usize) -> bool,
) -> Cells {
    let empty_cells = dice.shuffled((0..CELLS).filter(|&cell| cells[cell] == EMPTY));
    for cell in empty_cells.into_iter().take(count) {
        for digit in dice.shuffled(1..=4) {
            cells[cell] = digit;
            if is_fine(&cells, cell) {
                break;
            }
            cells[cell] = EMPTY;
        }
    }
    cells
}

fn solvable(dice: &mut Dice, clues: usize) -> Cells {
    add_clues(dice, [EMPTY; CELLS], clues, |&cells, _| sillysudoku::solve(&board(cells)) > 0)
}

pub(super) fn partial(dice: &mut Dice, (): ()) -> Board {
    let max_clues = dice.pick(&[6, 15]);
    let clues = dice.between(2..=max_clues);
    board(solvable(dice, clues))
}

fn sparse(dice: &mut Dice, (): ()) -> Board {
    let clues = dice.below(3);
    board(solvable(dice, clues))
}

fn clash(dice: &mut Dice, shared: Sharing) -> Board {
    let first = dice.below(CELLS);
    let digit = dice.between(1..=4) as u8;
    let more = dice.below(CELLS - 1);
    let second = dice.shuffled((0..CELLS).filter(|&other| sharing(first, other) == shared))[0];
    let mut cells = [EMPTY; CELLS];
    cells[first] = digit;
    cells[second] = digit;
    board(add_clues(dice, cells, more, is_clash_free))
}

pub(super) fn dead_end(dice: &mut Dice, (): ()) -> Board {
    let clues = dice.between(3..=CELLS);
    board(add_clues(dice, [EMPTY; CELLS], clues, is_clash_free))
}

fn full(dice: &mut Dice, (): ()) -> Board {
    let mut cells = solvable(dice, CELLS);
    let (a, b) = (dice.below(4), dice.below(4));
    match dice.below(5) {
        0 => {
            for column in 0..4 {
                cells.swap(4 * a + column, 4 * b + column);
            }
        }
        1 => {
            for row in 0..4 {
                cells.swap(4 * row + a, 4 * row + b);
            }
        }
        2 => cells.swap(dice.below(CELLS), dice.below(CELLS)),
        _ => {}
    }
    board(cells)
}

fn uniform(dice: &mut Dice, (): ()) -> Board {
    let clues = dice.between(0..=CELLS);
    board(add_clues(dice, [EMPTY; CELLS], clues, |_, _| true))
}
