//! `cargo bench -p sillysudoku`. A board has one size, so here the number of empty cells grows.

mod common;

use common::{Workloads, mixed_file};
use gcj_testkit::testdata::file_of;
use sillysudoku::{Method, Solver};

const FULL_BOARD: &str = "1234341221434321";

fn main() {
    common::run(&Workloads::<Solver> {
        contest_cases: 100,
        contest_file: |cases| mixed_file::<Solver>(1, cases),
        last_set: None,
        sizes: &[2, 4, 8, 12, 16],
        input_of_size: |empty_cells| file_of(&[board(empty_cells)]),
        worst_input_of_size: None,
        bulk_cases: 200_000,
        slow_file: || file_of(&vec![board(FULL_BOARD.len()); 100]),
        slow_method: Method::Backtrack,
    });
}

/// The first cells are the empty ones, so that backtracking meets the clues as late as it can.
fn board(empty_cells: usize) -> String {
    format!("{}{}\n", "-".repeat(empty_cells), &FULL_BOARD[empty_cells..])
}
