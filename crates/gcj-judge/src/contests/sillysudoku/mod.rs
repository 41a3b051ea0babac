//! SillySudoku's test set.

mod core;
mod families;

use std::time::Duration;

use sillysudoku::{Board, Solver};

use super::{Core, Family, Handouts, Rules, TestSet, TimeLimit, removals};

const MAX_CASES: usize = 100;
const CELLS: usize = 16;
const EMPTY: u8 = 0;

/// A board, row by row: cell `4 * row + column`.
type Cells = [u8; CELLS];

/// What two cells have in common.
#[derive(Clone, Copy, PartialEq)]
struct Sharing {
    row: bool,
    column: bool,
    corner_box: bool,
}

const NOTHING: Sharing = Sharing { row: false, column: false, corner_box: false };
const ROW_ONLY: Sharing = Sharing { row: true, ..NOTHING };
const COLUMN_ONLY: Sharing = Sharing { column: true, ..NOTHING };
const BOX_ONLY: Sharing = Sharing { corner_box: true, ..NOTHING };

impl Rules for Solver {
    type Limits = ();

    const HANDOUTS: Handouts = handouts!("sillysudoku", "TopCoder SRM 315");
    const CASE_END: &str = "\n\n";
    const SETS: &[(u32, usize, ())] = &[(0, MAX_CASES, ())];
    /// TopCoder calls the method once for each board, and usually allows this long.
    const TIME_LIMIT: TimeLimit = TimeLimit::PerCase(Duration::from_secs(2));
    const FILES_PER_SET: usize = 60;
    const FAMILIES: &[Family<Self>] = families::ALL;

    fn core(_set: TestSet) -> Vec<Core<Self>> {
        core::files()
    }

    fn fits(_: &Board, (): ()) -> bool {
        true
    }

    fn simpler(case: Board) -> impl Iterator<Item = Board> + 'static {
        let cleared_boards = removals(CELLS).map(move |cleared| {
            let mut cells = case.cells();
            cells[cleared].fill(EMPTY);
            board(cells)
        });
        cleared_boards.filter(move |&simpler| simpler != case)
    }
}

fn board(cells: Cells) -> Board {
    Board::new(cells).expect("every cell is at most 4")
}

fn sharing(a: usize, b: usize) -> Sharing {
    let (row_a, column_a) = (a / 4, a % 4);
    let (row_b, column_b) = (b / 4, b % 4);
    Sharing {
        row: row_a == row_b,
        column: column_a == column_b,
        corner_box: row_a / 2 == row_b / 2 && column_a / 2 == column_b / 2,
    }
}

/// Whether the digit in `cell` is the only one of its row, its column and its box.
fn is_clash_free(cells: &Cells, cell: usize) -> bool {
    for other in 0..CELLS {
        if other != cell && cells[other] == cells[cell] && sharing(cell, other) != NOTHING {
            return false;
        }
    }
    true
}
