//! `cargo bench -p fairsquare`. The size of a range is the number of digits of its upper bound.

mod common;

use common::{LastSet, Workloads, mixed_file};
use fairsquare::{Method, Solver};

fn main() {
    common::run(&Workloads::<Solver> {
        contest_cases: 10_000,
        contest_file: |cases| mixed_file::<Solver>(2, cases),
        last_set: Some(LastSet { cases: 1_000, size: 100 }),
        sizes: &[6, 8, 12, 18, 26, 36, 52, 80, 1_000],
        input_of_size: range_up_to_a_fair_square,
        worst_input_of_size: None,
        bulk_cases: 50_000,
        slow_file: || mixed_file::<Solver>(3, 1_000),
        slow_method: Method::DigitSum,
    });
}

/// The bound is the largest (10^k + 1)² that fits in `digits`, such as 10201 for 6. Being fair and
/// square itself, it makes `rank` compare every digit.
fn range_up_to_a_fair_square(digits: usize) -> String {
    let zeros = "0".repeat(digits / 2 - 2);
    format!("1\n1 1{zeros}2{zeros}1\n")
}
