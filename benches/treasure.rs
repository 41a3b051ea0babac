//! `cargo bench -p treasure`. The size of a case is its number of chests.

mod common;

use common::{LastSet, Workloads};
use gcj_testkit::testdata::{Dice, TestData, file_of};
use treasure::{Method, Solver};

fn main() {
    common::run(&Workloads::<Solver> {
        contest_cases: 25,
        contest_file,
        last_set: Some(LastSet { cases: 25, size: 200 }),
        sizes: &[5, 8, 12, 16, 60, 200, 500, 1_500],
        input_of_size: |chests| file_of(&[dead_end(chests)]),
        worst_input_of_size: Some(|chests| file_of(&[long_searches(chests)])),
        bulk_cases: 2_000,
        slow_file: || file_of(&vec![dead_end(14); 25]),
        slow_method: Method::Dfs,
    });
}

/// Cases of every family in turn. With test set 1's 20 chests, one call of `dfs` would take over a
/// second, which is too long for `cargo xtask compare` to take turns.
fn contest_file(case_count: usize) -> String {
    let mut limits = Solver::SETS[0].limits;
    limits.chests = 14;
    let (seed, stream, is_full_size) = (1, 0, true);
    let mut dice = Dice::new(seed, stream, is_full_size);
    let mut cases = Vec::new();
    for family in Solver::FAMILIES.iter().cycle().take(case_count) {
        cases.push(format!("{}\n", (family.make)(&mut dice, limits)));
    }
    file_of(&cases)
}

/// Chest 1 wastes the one key of type 2, which the last chest needs first. The searches find that
/// out only after trying every set of the chests between, which all return their key.
fn dead_end(chests: usize) -> String {
    format!("2 {chests}\n1 2\n2 0\n{}2 1 2\n", "1 1 1\n".repeat(chests - 2))
}

/// The slowest shape known for `lastkey`. Chest 1 is empty, so it must wait, and a search finds that
/// out again before each of the chests that return their key. Each search follows all the arrows of
/// the one rich chest, because a key of type 2 is in hand too, and might lead back to type 1.
fn long_searches(chests: usize) -> String {
    let returning_chests = "1 1 1\n".repeat(chests - 3);
    let rich_chest = format!("1 {}{}\n", chests - 1, " 1".repeat(chests - 1));
    format!("2 {chests}\n1 2\n1 0\n{returning_chests}{rich_chest}2 0\n")
}
