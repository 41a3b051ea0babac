//! The statement, the validator and the plain solution of each problem, in `problems/`.

#[path = "handouts/python.rs"]
mod python;
#[path = "handouts/refusals.rs"]
mod refusals;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gcj_judge::contests::{self, Contest, Recipe, file_of};
use serde_json::Value;

use crate::python::Checks;

const SEED: u64 = 7;
/// Cases at full size are slow to validate, and differ little.
const FULL_SIZE_CASES: usize = 5;
const ANY_SIZE_CASES: usize = 100;
const SHRINKING_STEPS: usize = 50;

fn handout(problem: &str, file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("problems").join(problem).join(file)
}

fn statement(contest: &dyn Contest) -> String {
    fs::read_to_string(handout(contest.name(), "statement.md")).unwrap()
}

/// The statement's fenced block that is marked `input` or `output`.
fn sample(contest: &dyn Contest, mark: &str) -> String {
    let statement = statement(contest);
    let (_, from_block) = statement.split_once(&format!("```{mark}\n")).unwrap();
    let (block, _) = from_block.split_once("```").unwrap();
    block.to_owned()
}

/// The report of `gcj-judge test` on the core files.
fn report(problem: &str, arguments: &[&str]) -> Value {
    let mut judge = Command::new(env!("CARGO_BIN_EXE_gcj-judge"));
    judge.args(["test", problem, "--json"]).args(arguments);
    let output = judge.output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

/// Builds the program in `tests/flawed`, and returns its path.
fn build_flawed() -> PathBuf {
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--workspace", "--example", "flawed"]);
    if !cfg!(debug_assertions) {
        build.arg("--release");
    }
    assert!(build.status().unwrap().success());
    let examples = Path::new(env!("CARGO_BIN_EXE_gcj-judge")).with_file_name("examples");
    examples.join(format!("flawed{EXE_SUFFIX}"))
}

#[test]
fn each_sample_output_answers_its_input() {
    for &contest in contests::ALL {
        let answers = contest.answers(sample(contest, "input").as_bytes()).unwrap();
        let answers = String::from_utf8(answers).unwrap();
        assert_eq!(answers, sample(contest, "output"), "{}", contest.name());
    }
}

#[test]
fn each_table_of_limits_gives_the_judges_points_and_numbers_of_cases() {
    for &contest in contests::ALL {
        let statement = statement(contest);
        let (_, limits) = statement.split_once("\n## Limits\n").unwrap();
        let table: Vec<&str> = limits.lines().filter(|line| line.starts_with('|')).collect();
        let [header, _rule, rows @ ..] = &table[..] else { panic!("{limits}") };
        assert!(header.starts_with("| Test set | Points |"), "{header}");
        assert_eq!(rows.len(), contest.sets().len(), "{}", contest.name());
        for (row, set) in rows.iter().zip(contest.sets()) {
            let start = format!("| {} | {} | 1 ≤ T ≤ {} |", set.number, set.points, set.max_cases);
            assert!(row.starts_with(&start), "{}: {row}", contest.name());
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn the_sample_and_the_core_files_are_valid() {
    let mut checks = Checks::default();
    for &contest in contests::ALL {
        for set in contest.sets() {
            checks.accept(contest.name(), set.number, "the sample", sample(contest, "input"));
            for file in contest.core(set) {
                let input = file_of(&contest.generate_core(file, SEED));
                checks.accept(contest.name(), set.number, file.name, input);
            }
        }
    }
    checks.run();
}

#[test]
#[ignore = "needs python3"]
fn every_family_is_valid_and_so_are_the_steps_of_shrinking() {
    let mut checks = Checks::default();
    for &contest in contests::ALL {
        for set in contest.sets() {
            for (family, _) in contest.families() {
                for (is_full_size, cases) in [(false, ANY_SIZE_CASES), (true, FULL_SIZE_CASES)] {
                    let recipe = Recipe {
                        family: Some(family),
                        is_full_size,
                        cases: cases.min(set.max_cases),
                        ..Recipe::mixed(set, SEED)
                    };
                    let cases = contest.generate(&recipe);
                    let origin = format!("{recipe:?}");
                    checks.accept(contest.name(), set.number, &origin, file_of(&cases));

                    let origin = format!("a step of shrinking from {recipe:?}");
                    for step in contest.simpler(&cases[0], set).take(SHRINKING_STEPS) {
                        checks.accept(contest.name(), set.number, &origin, file_of(&[step]));
                    }
                }
            }
        }
    }
    checks.run();
}

#[test]
#[ignore = "needs python3"]
fn shrunk_counterexamples_are_valid() {
    let flawed = build_flawed();
    let mut checks = Checks::default();
    for (problem, fault) in [
        ("sillysudoku", "trusts-full-boards"),
        ("tomek", "draw-first"),
        ("tomek", "no-t-in-one-corner"),
        ("tomek", "stale-t"),
        ("lawnmower", "heights-below-100"),
        ("fairsquare", "forgets-212"),
        ("treasure", "wants-a-spare"),
        ("treasure", "no-lookahead"),
        ("treasure", "keeps-old-keys"),
    ] {
        // A budget that no machine is too slow for, so that shrinking always finishes.
        let report = report(problem, &["--budget", "3600", "--", flawed.to_str().unwrap(), fault]);
        let found = &report["counterexample"];
        assert_eq!(found["is_minimal"], true, "{fault}: {report:#}");
        let set = usize::try_from(found["set"].as_u64().unwrap()).unwrap();
        checks.accept(problem, set, fault, found["input"].as_str().unwrap());
    }
    checks.run();
}

#[test]
#[ignore = "needs python3"]
fn each_plain_solution_gets_full_marks() {
    for contest in contests::ALL {
        let solution = handout(contest.name(), "solution.py");
        let report =
            report(contest.name(), &["--budget", "0", "--exact", solution.to_str().unwrap()]);
        let points: u32 = contest.sets().iter().map(|set| set.points).sum();
        assert!(report["verdict"] == "accepted" && report["score"] == points, "{report:#}");
    }
}
