//! `cargo bench -p lawnmower`. The lawns are square, and their size is their number of cells.

mod common;

use common::{Workloads, mixed_file};
use gcj_testkit::testdata::file_of;
use lawnmower::{Method, Solver};

fn main() {
    common::run(&Workloads::<Solver> {
        contest_cases: 100,
        contest_file: |cases| mixed_file::<Solver>(2, cases),
        last_set: None,
        sizes: &[10 * 10, 32 * 32, 100 * 100, 316 * 316, 1000 * 1000],
        input_of_size: |cells| file_of(&[level_lawn(cells.isqrt())]),
        worst_input_of_size: None,
        bulk_cases: 300,
        slow_file: || file_of(&vec![level_lawn(100); 100]),
        slow_method: Method::Cellwise,
    });
}

/// All its cells are equally high. So no method can stop early, and `cellwise` has to walk a whole
/// row for every cell.
fn level_lawn(side: usize) -> String {
    let row = vec!["50"; side].join(" ") + "\n";
    format!("{side} {side}\n{}", row.repeat(side))
}
