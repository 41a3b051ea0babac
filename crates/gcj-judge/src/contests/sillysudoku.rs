//! SillySudoku's test set and families.

use sillysudoku::{Board, Solver};

use super::{Family, Rules, removals};
use crate::contests::dice::Dice;

type Cells = [u8; 16];
/// Whether two cells share a row, a column and a box.
type Sharing = [bool; 3];

impl Rules for Solver {
    type Limits = ();

    const CASE_END: &str = "\n\n";
    const SETS: &[(u32, usize, ())] = &[(0, 100, ())];
    const FILES_PER_SET: usize = 60;
    const FAMILIES: &[Family<Self>] = &[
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
            make: |dice, ()| clash(dice, [false, false, true]),
        },
        Family {
            name: "row-clash",
            share: 1,
            about: "two clues that clash in a row alone",
            make: |dice, ()| clash(dice, [true, false, false]),
        },
        Family {
            name: "column-clash",
            share: 1,
            about: "two clues that clash in a column alone",
            make: |dice, ()| clash(dice, [false, true, false]),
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

    fn core(_set: super::TestSet) -> Vec<super::Core<Self>> {
        Vec::new()
    }

    fn fits(_: &Board, (): ()) -> bool {
        true
    }

    fn simpler(case: Board) -> impl Iterator<Item = Board> + 'static {
        removals(16).filter_map(move |cleared| {
            let mut cells = case.cells();
            cells[cleared].fill(0);
            Some(board(cells)).filter(|&simpler| simpler != case)
        })
    }
}

fn board(cells: Cells) -> Board {
    Board::new(cells).expect("every cell is at most 4")
}

fn sharing(a: usize, b: usize) -> Sharing {
    [a / 4 == b / 4, a % 4 == b % 4, (a / 8, a % 4 / 2) == (b / 8, b % 4 / 2)]
}

fn is_clash_free(cells: &Cells, cell: usize) -> bool {
    (0..16).all(|other| {
        other == cell || cells[other] != cells[cell] || sharing(cell, other) == [false; 3]
    })
}

/// Tries to add `count` random clues, leaving out each that `is_fine` refuses.
fn add_clues(
    dice: &mut Dice,
    mut cells: Cells,
    count: usize,
    is_fine: fn(&Cells, usize) -> bool,
) -> Cells {
    for cell in dice.shuffled((0..16).filter(|&cell| cells[cell] == 0)).into_iter().take(count) {
        let with =
            |digit| std::array::from_fn(|index| if index == cell { digit } else { cells[index] });
        cells = dice
            .shuffled(1..=4)
            .into_iter()
            .map(with)
            .find(|cells| is_fine(cells, cell))
            .unwrap_or(cells);
    }
    cells
}

fn solvable(dice: &mut Dice, clues: usize) -> Cells {
    add_clues(dice, [0; 16], clues, |&cells, _| sillysudoku::solve(&board(cells)) > 0)
}

fn partial(dice: &mut Dice, (): ()) -> Board {
    let most = dice.pick(&[6, 15]);
    let clues = dice.between(2..=most);
    board(solvable(dice, clues))
}

fn sparse(dice: &mut Dice, (): ()) -> Board {
    let clues = dice.below(3);
    board(solvable(dice, clues))
}

fn clash(dice: &mut Dice, shared: Sharing) -> Board {
    let (first, digit, more) = (dice.below(16), dice.between(1..=4) as u8, dice.below(15));
    let second = dice.shuffled((0..16).filter(|&other| sharing(first, other) == shared))[0];
    let cells = std::array::from_fn(|cell| if cell == first || cell == second { digit } else { 0 });
    board(add_clues(dice, cells, more, is_clash_free))
}

fn dead_end(dice: &mut Dice, (): ()) -> Board {
    let clues = dice.between(3..=16);
    board(add_clues(dice, [0; 16], clues, is_clash_free))
}

fn full(dice: &mut Dice, (): ()) -> Board {
    let mut cells = solvable(dice, 16);
    let (a, b) = (dice.below(4), dice.below(4));
    match dice.below(5) {
        0 => (0..4).for_each(|column| cells.swap(4 * a + column, 4 * b + column)),
        1 => (0..4).for_each(|row| cells.swap(4 * row + a, 4 * row + b)),
        2 => cells.swap(dice.below(16), dice.below(16)),
        _ => {}
    }
    board(cells)
}

fn uniform(dice: &mut Dice, (): ()) -> Board {
    let clues = dice.between(0..=16);
    board(add_clues(dice, [0; 16], clues, |_, _| true))
}
