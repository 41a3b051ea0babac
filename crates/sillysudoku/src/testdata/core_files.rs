//! The files that SillySudoku always runs: about 250 boards, since each may take 2 seconds.
//!
//! The boards are the same for every seed, which only orders the last file.
//!
//! Two equal clues alone in a row do not catch a solver that never compares the clues: it cannot
//! fill the rest, so it prints 0 anyway. The clashes that do catch it come from full grids with a
//! flaw, emptied of the cells that take no part in it.

use gcj_testkit::testdata::{CoreGenerator, Dice};

use super::{BOX_ONLY, COLUMN_ONLY, Cells, MAX_CASES, ROW_ONLY, board, families, is_clash_free};
use crate::case::{CELL_COUNT, EMPTY, sharing};
use crate::{Board, Solver};

const VALID_GRID: &str = "1234 3412 2143 4321";
/// Rows and columns are right, and boxes wrong: along one diagonal, the other, or both.
const LATIN_SQUARES: [&str; 3] =
    ["1234 2341 3412 4123", "1234 4123 3412 2341", "1234 2143 3412 4321"];
/// Every row, column and box adds up to 10.
const RIGHT_SUMS: [&str; 2] = ["1414 4141 1414 4141", "2323 3232 2323 3232"];
const DEAD_ENDS: usize = 12;

pub(super) fn files() -> Vec<CoreGenerator<Solver>> {
    vec![
        CoreGenerator {
            name: "empty",
            about: "the empty board alone",
            catches: "a count that overflows a byte, or a search that is too slow",
            make: |_, (), _| vec![board([EMPTY; CELL_COUNT])],
        },
        CoreGenerator {
            name: "one-hole",
            about: "each cell as the only empty one",
            catches: "a loop that misses a cell",
            make: |_, (), _| one_hole(),
        },
        CoreGenerator {
            name: "full-boards",
            about: "full boards: valid, or wrong only in rows, in columns or in boxes",
            catches: "taking a full board for a solved one",
            make: |_, (), _| full_boards(),
        },
        CoreGenerator {
            name: "fillable-clashes",
            about: "clashes in each row, column, box and cell, where the rest could be filled",
            catches: "never comparing the clues with each other",
            make: |_, (), _| fillable_clashes(),
        },
        CoreGenerator {
            name: "dead-ends",
            about: "a few clues that do not clash, but lead nowhere",
            catches: "taking clues that do not clash for a solvable board",
            make: |_, (), _| dead_ends(),
        },
        CoreGenerator {
            name: "one-clue",
            about: "each cell as the only clue",
            catches: "a clue that is dropped in one cell",
            make: |_, (), _| one_clue(),
        },
        CoreGenerator {
            name: "clashing-pairs",
            about: "each pair of cells that share only a row, a column or a box",
            catches: "a wrong idea of which cells share a box",
            make: |_, (), _| clashing_pairs(),
        },
        CoreGenerator {
            name: "largest",
            about: "the most boards, with any number of clues",
            catches: "state that is left from an earlier board",
            make: |dice, (), _| dice.shuffled(largest()),
        },
    ]
}

fn parse(rows: &str) -> Cells {
    let rows: Vec<&str> = rows.split(' ').collect();
    Board::from_rows(&rows).expect("these are four rows of four").cells()
}

/// The valid grid with `shift` added to each digit, 4 wrapping round to 1. Four shifts in a row put
/// each digit in each cell.
fn valid_grid(shift: usize) -> Cells {
    parse(VALID_GRID).map(|digit| (digit - 1 + shift as u8) % 4 + 1)
}

/// Dice that ignore the seed.
fn fixed_dice() -> Dice {
    Dice::new(0, 0, false)
}

fn one_hole() -> Vec<Board> {
    let mut boards = Vec::new();
    for cell in 0..CELL_COUNT {
        let mut cells = valid_grid(0);
        cells[cell] = EMPTY;
        boards.push(board(cells));
    }
    boards
}

fn one_clue() -> Vec<Board> {
    let mut boards = Vec::new();
    for cell in 0..CELL_COUNT {
        let mut cells = [EMPTY; CELL_COUNT];
        cells[cell] = valid_grid(0)[cell];
        boards.push(board(cells));
    }
    boards
}

/// Full grids that are wrong only in rows, only in columns or only in boxes.
fn grids_with_one_kind_of_flaw() -> Vec<Cells> {
    let mut grids = Vec::new();
    for line in 0..4 {
        for start in [0, 2] {
            // Swapping within a column and a box spoils only two rows.
            let mut cells = valid_grid(line);
            cells.swap(4 * start + line, 4 * (start + 1) + line);
            grids.push(cells);
            // Swapping within a row and a box spoils only two columns.
            let mut cells = valid_grid(line / 2);
            cells.swap(4 * line + start, 4 * line + start + 1);
            grids.push(cells);
        }
    }
    grids.extend(LATIN_SQUARES.map(parse));
    grids
}

fn full_boards() -> Vec<Board> {
    let mut grids = vec![valid_grid(0), valid_grid(1)];
    grids.extend(grids_with_one_kind_of_flaw());
    grids.extend(RIGHT_SUMS.map(parse));
    grids.push([4; CELL_COUNT]);
    // Valid grids come last too, for a solver that remembers a clash.
    grids.extend([valid_grid(2), valid_grid(3)]);
    grids.into_iter().map(board).collect()
}

fn fillable_clashes() -> Vec<Board> {
    let mut grids = grids_with_one_kind_of_flaw();
    // One wrong cell, so that every clash involves it, and the same digit.
    for cell in 0..CELL_COUNT {
        let mut cells = valid_grid(0);
        cells[cell] = valid_grid(1)[cell];
        grids.push(cells);
    }
    let mut boards = Vec::new();
    for grid in grids {
        let mut cells = grid;
        for (cell, digit) in cells.iter_mut().enumerate() {
            if is_clash_free(&grid, cell) {
                *digit = EMPTY;
            }
        }
        // A grid whose every cell clashes is among the full boards already.
        if cells != grid {
            boards.push(board(cells));
        }
    }
    boards
}

fn dead_ends() -> Vec<Board> {
    // A cell with no digit left, first and last, and a digit with no cell left.
    let plain = ["-12- 3--- 4--- ----", "---- ---4 ---3 -21-", "1--- --1- -1-- ---2"];
    let mut boards = plain.map(|rows| board(parse(rows))).to_vec();
    let mut dice = fixed_dice();
    while boards.len() < DEAD_ENDS {
        let clues = dice.between(3..=6);
        let candidate =
            board(families::add_clues(&mut dice, [EMPTY; CELL_COUNT], clues, is_clash_free));
        if crate::solve(&candidate) == 0 {
            boards.push(candidate);
        }
    }
    boards
}

fn clashing_pairs() -> Vec<Board> {
    let mut boards = Vec::new();
    for first in 0..CELL_COUNT {
        for second in first + 1..CELL_COUNT {
            if [ROW_ONLY, COLUMN_ONLY, BOX_ONLY].contains(&sharing(first, second)) {
                let digit = (boards.len() % 4 + 1) as u8;
                let mut cells = [EMPTY; CELL_COUNT];
                cells[first] = digit;
                cells[second] = digit;
                boards.push(board(cells));
            }
        }
    }
    boards
}

fn largest() -> Vec<Board> {
    let mut boards = vec![board([EMPTY; CELL_COUNT])];
    // One whole row is given, so that each digit is a clue in each cell.
    for shift in 0..4 {
        for row in 0..4 {
            let mut cells = [EMPTY; CELL_COUNT];
            let given = 4 * row..4 * row + 4;
            cells[given.clone()].copy_from_slice(&valid_grid(shift)[given]);
            boards.push(board(cells));
        }
    }
    let mut dice = fixed_dice();
    while boards.len() < MAX_CASES {
        if dice.one_in(4) {
            boards.push(families::dead_end(&mut dice, ()));
        } else {
            boards.push(families::partial(&mut dice, ()));
        }
    }
    boards
}
