//! The core files: what they hold, and that they catch every flawed solver on every seed.

mod experiments;
mod fairsquare;
mod lawnmower;
mod sillysudoku;
#[path = "../flawed/solvers/mod.rs"]
mod solvers;
mod tomek;
mod treasure;

use std::collections::HashSet;
use std::ops::Range;
use std::panic;

use gcj_judge::contests::{self, CaseText, Contest, TestSet, file_of};

const MAX_FILES: usize = 12;
/// The seeds of the quick tests.
const SEEDS: Range<u64> = 0..2;

fn core_files(contest: &dyn Contest, set: TestSet, seed: u64) -> Vec<Vec<CaseText>> {
    contest.core(set).into_iter().map(|file| contest.generate_core(file, seed)).collect()
}

/// All the cases in the core of one test set, which is numbered from 1.
fn core_cases(problem: &str, set_number: usize, seed: u64) -> Vec<CaseText> {
    let contest = contests::named(problem).unwrap();
    core_files(contest, contest.sets()[set_number - 1], seed).concat()
}

#[test]
fn each_set_has_a_few_files_with_distinct_names() {
    for contest in contests::ALL {
        for set in contest.sets() {
            let files = contest.core(set);
            let names: HashSet<&str> = files.iter().map(|file| file.name).collect();
            assert!((1..=MAX_FILES).contains(&files.len()), "{} {set:?}", contest.name());
            assert_eq!(names.len(), files.len(), "{} {set:?}", contest.name());
        }
    }
}

#[test]
fn files_are_legal_and_go_from_one_case_to_the_most() {
    for &contest in contests::ALL {
        for set in contest.sets() {
            for seed in SEEDS {
                let place = format!("{}, set {}, seed {seed}", contest.name(), set.number);
                let files = core_files(contest, set, seed);
                for (cases, file) in files.iter().zip(contest.core(set)) {
                    assert!(contest.is_legal(cases, set), "{place}: {}", file.name);
                }
                assert_eq!(files.first().map(Vec::len), Some(1), "{place}");
                assert_eq!(files.last().map(Vec::len), Some(set.max_cases), "{place}");
            }
        }
    }
}

#[test]
fn flawed_solvers_have_distinct_names() {
    let mut names = HashSet::new();
    for flawed in solvers::all() {
        assert!(names.insert(flawed.name), "{}", flawed.name);
    }
}

#[test]
fn every_flawed_solver_is_rejected() {
    assert_all_are_rejected(SEEDS);
}

#[test]
#[ignore = "takes ten times as long as on two seeds"]
fn every_flawed_solver_is_rejected_on_twenty_seeds() {
    assert_all_are_rejected(0..20);
}

fn assert_all_are_rejected(seeds: Range<u64>) {
    let mut accepted = Vec::new();
    for seed in seeds {
        for &contest in contests::ALL {
            for name in survivors(contest, seed) {
                accepted.push(format!("{name} on seed {seed}"));
            }
        }
    }
    assert!(accepted.is_empty(), "the core accepts {accepted:#?}");
}

/// The flawed solvers that answer the whole core rightly. Those that are only slow are not run.
fn survivors(contest: &dyn Contest, seed: u64) -> Vec<&'static str> {
    let mut left: Vec<&solvers::Flawed> = solvers::all()
        .filter(|flawed| flawed.problem == contest.name() && flawed.verdict != "time limit")
        .collect();
    for set in contest.sets() {
        for cases in core_files(contest, set, seed) {
            let input = file_of(&cases);
            let answers = contest.answers(input.as_bytes()).unwrap();
            left.retain(|flawed| {
                let output = panic::catch_unwind(|| (flawed.solve)(&input));
                output.is_ok_and(|output| output.as_bytes() == answers)
            });
        }
    }
    left.iter().map(|flawed| flawed.name).collect()
}
