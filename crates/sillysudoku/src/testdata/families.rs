//! SillySudoku's families.

use gcj_testkit::testdata::{Dice, Family};

use super::{BOX_ONLY, COLUMN_ONLY, Cells, ROW_ONLY, board, is_clash_free};
use crate::case::{CELL_COUNT, EMPTY, Sharing, sharing};
use crate::{Board, Solver};

pub(super) const ALL: &[Family<Solver>] = &[
    Family {
        name: "partial",
        share: 2,
        about: "some of the clues of a finished grid",
        catches: "a search that counts wrongly",
        make: partial,
    },
    Family {
        name: "box-clash",
        share: 1,
        about: "two clues that clash in a box alone",
        catches: "never checking the boxes",
        make: |dice, ()| clash(dice, BOX_ONLY),
    },
    Family {
        name: "row-clash",
        share: 1,
        about: "two clues that clash in a row alone",
        catches: "never checking the rows",
        make: |dice, ()| clash(dice, ROW_ONLY),
    },
    Family {
        name: "column-clash",
        share: 1,
        about: "two clues that clash in a column alone",
        catches: "never checking the columns",
        make: |dice, ()| clash(dice, COLUMN_ONLY),
    },
    Family {
        name: "dead-end",
        share: 1,
        about: "clues that do not clash, but often lead nowhere",
        catches: "taking clues that do not clash for a solvable board",
        make: dead_end,
    },
    Family {
        name: "full",
        share: 1,
        about: "full boards: valid, or with rows, columns or cells swapped",
        catches: "taking a full board for a solved one",
        make: full,
    },
    Family {
        name: "sparse",
        share: 1,
        about: "the empty board, or one or two clues",
        catches: "a search that is too slow",
        make: sparse,
    },
    Family {
        name: "uniform",
        share: 1,
        about: "random clues",
        catches: "what the other families do not foresee",
        make: uniform,
    },
];

/// Tries to add `count` random clues, leaving out each that `is_fine` refuses.
pub(super) fn add_clues(
    dice: &mut Dice,
    mut cells: Cells,
    count: usize,
    is_fine: fn(&Cells, usize) -> bool,
) -> Cells {
    let empty_cells = dice.shuffled((0..CELL_COUNT).filter(|&cell| cells[cell] == EMPTY));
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
    add_clues(dice, [EMPTY; CELL_COUNT], clues, |&cells, _| crate::solve(&board(cells)) > 0)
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
    let first = dice.below(CELL_COUNT);
    let digit = dice.between(1..=4) as u8;
    let more = dice.below(CELL_COUNT - 1);
    let second = dice.shuffled((0..CELL_COUNT).filter(|&other| sharing(first, other) == shared))[0];
    let mut cells = [EMPTY; CELL_COUNT];
    cells[first] = digit;
    cells[second] = digit;
    board(add_clues(dice, cells, more, is_clash_free))
}

pub(super) fn dead_end(dice: &mut Dice, (): ()) -> Board {
    let clues = dice.between(3..=CELL_COUNT);
    board(add_clues(dice, [EMPTY; CELL_COUNT], clues, is_clash_free))
}

fn full(dice: &mut Dice, (): ()) -> Board {
    let mut cells = solvable(dice, CELL_COUNT);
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
        2 => cells.swap(dice.below(CELL_COUNT), dice.below(CELL_COUNT)),
        _ => {}
    }
    board(cells)
}

fn uniform(dice: &mut Dice, (): ()) -> Board {
    let clues = dice.between(0..=CELL_COUNT);
    board(add_clues(dice, [EMPTY; CELL_COUNT], clues, |_, _| true))
}
