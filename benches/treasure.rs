//! `cargo bench -p treasure`. The size of a case is its number of chests.

mod common;

use common::Workloads;
use gcj_testkit::testdata::file_of;
use treasure::{Method, Solver};

fn main() {
    common::run(&Workloads::<Solver> {
        shared_set: 1,
        sizes: &[5, 8, 12, 16, 20, 60, 200, 1_000, 4_000],
        input_of_size: |chests| file_of(&[dead_end(chests)]),
        bulk_cases: 2_000,
        slow_file: || file_of(&vec![dead_end(16); 25]),
        slow_method: Method::Dfs,
    });
}

/// Chest 1 wastes the one key of type 2, which the last chest needs first. The searches find that
/// out only after trying every set of the chests between, which all return their key.
fn dead_end(chests: usize) -> String {
    format!("2 {chests}\n1 2\n2 0\n{}2 1 2\n", "1 1 1\n".repeat(chests - 2))
}
