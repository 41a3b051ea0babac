//! `cargo bench -p tomek`. A board has one size, so here the number of boards grows.

mod common;

use common::{Workloads, mixed_file};
use tomek::{Method, Solver};

const CELLS_PER_BOARD: usize = 16;

fn main() {
    common::run(&Workloads::<Solver> {
        contest_cases: 1_000,
        contest_file: |cases| mixed_file::<Solver>(2, cases),
        last_set: None,
        sizes: &[160, 1_600, 16_000, 160_000],
        input_of_size: |cells| mixed_file::<Solver>(2, cells / CELLS_PER_BOARD),
        worst_input_of_size: None,
        bulk_cases: 150_000,
        // No board is slow, so this shows what starting the threads costs.
        slow_file: || mixed_file::<Solver>(2, 1_000),
        slow_method: Method::Scan,
    });
}
