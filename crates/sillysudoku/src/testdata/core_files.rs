//! The files that SillySudoku always runs: about 350 boards, since each may take 2 seconds.
//!
//! The boards are the same for every seed, which only orders the last file.
//!
//! Two equal clues alone in a row do not catch a solver that never compares the clues: it cannot
//! fill the rest, so it prints 0 anyway. The clashes that do catch it come from full grids with a
//! flaw, emptied of the cells that take no part in it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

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
/// Two cells are each left with one digit, the same, and clash: at once, or after other forced cells.
const FORCED_CLASHES: [&str; 4] =
    ["-2-- -34- ---2 --3-", "---1 --4- -21- 41-2", "---2 4--- ---3 -4--", "-12- 2--3 ---- 1-3-"];
/// It takes three clues to leave no solution without a clash.
const DEAD_END_CLUES: RangeInclusive<usize> = 3..=12;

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
            name: "clash-distances",
            about: "clashes at each distance in a row or a column, where the rest could be filled",
            catches: "comparing a clue only with its near neighbours",
            make: |_, (), _| clashes_at_each_distance(),
        },
        CoreGenerator {
            name: "dead-ends",
            about: "clues that do not clash, but lead nowhere",
            catches: "taking such clues for a solvable board, or forced cells for safe ones",
            make: |_, (), _| dead_ends(),
        },
        CoreGenerator {
            name: "one-clue",
            about: "a full board, and then each cell as the only clue",
            catches: "a clue that is dropped in one cell, or a bound that is taken from the first board",
            make: |_, (), _| one_clue(),
        },
        CoreGenerator {
            name: "clashing-pairs",
            about: "each pair of cells that share only a row, a column or a box",
            catches: "a wrong idea of which cells share a box",
            make: |_, (), _| clashing_pairs(),
        },
        CoreGenerator {
            name: "counts",
            about: "each number of clues from one grid, with each number of solutions that it can leave",
            catches: "judging by the number of clues",
            make: |_, (), _| each_count(),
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
    // A full board comes first, for a solver that counts the empty cells of that board alone.
    let mut boards = vec![board(valid_grid(0))];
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
    let mut boards = Vec::new();
    for rows in plain.into_iter().chain(FORCED_CLASHES) {
        boards.extend([board(parse(rows)), board(transposed(parse(rows)))]);
    }
    // The 2s leave the last box only one cell for a 2, and the 3 is in it.
    boards.push(board(parse("---- ---2 --3- 2---")));
    let mut dice = Dice::fixed(0);
    for clues in DEAD_END_CLUES {
        loop {
            let cells = families::add_clues(&mut dice, [EMPTY; CELL_COUNT], clues, is_clash_free);
            if clue_count(&cells) == clues && crate::solve(&board(cells)) == 0 {
                boards.push(board(cells));
                break;
            }
        }
    }
    boards
}

fn clue_count(cells: &Cells) -> usize {
    cells.iter().filter(|&&digit| digit != EMPTY).count()
}

fn transposed(cells: Cells) -> Cells {
    std::array::from_fn(|cell| cells[4 * (cell % 4) + cell / 4])
}

/// Two rows such as `2--2` over `4--4`, for each two columns; and the same with the sides swapped.
fn clashes_at_each_distance() -> Vec<Board> {
    let mut boards = Vec::new();
    for top_row in [0, 2] {
        for right in 0..4 {
            for left in 0..right {
                let mut cells = [EMPTY; CELL_COUNT];
                for column in [left, right] {
                    cells[4 * top_row + column] = 2;
                    cells[4 * (top_row + 1) + column] = 4;
                }
                boards.extend([board(cells), board(transposed(cells))]);
            }
        }
    }
    boards
}

/// Goes through every choice of clues from a grid, and keeps one for each pair of counts.
fn each_count() -> Vec<Board> {
    let mut boards = BTreeMap::new();
    for mask in 0..=u16::MAX {
        let mut cells = valid_grid(0);
        for (cell, digit) in cells.iter_mut().enumerate() {
            if (mask >> cell) & 1 == 0 {
                *digit = EMPTY;
            }
        }
        boards.entry((clue_count(&cells), crate::solve(&board(cells)))).or_insert(board(cells));
    }
    boards.into_values().collect()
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
    let mut dice = Dice::fixed(0);
    while boards.len() < MAX_CASES {
        if dice.one_in(4) {
            boards.push(families::dead_end(&mut dice, ()));
        } else {
            boards.push(families::partial(&mut dice, ()));
        }
    }
    boards
}
