//! Right solvers pass, flawed ones get their verdict, and counterexamples are small.

use std::collections::{BTreeMap, HashSet};
use std::fs;

use gcj_testkit::testdata::Downfall;
use gcj_testkit::testdata::checks::ValidatorChecks;

use crate::{flawed, judge, report, said};

/// A budget that no machine is too slow for.
const PATIENT: [&str; 2] = ["--budget", "3600"];

fn counterexample(problem: &str, options: &[&str], name: &str) -> String {
    let report = report(problem, &[options, &PATIENT].concat(), &[name]);
    assert_eq!(report["counterexample"]["is_minimal"], true);
    report["counterexample"]["input"].as_str().unwrap().to_owned()
}

#[test]
fn a_solution_that_passes_gets_the_contests_points() {
    let points = BTreeMap::from([
        ("sillysudoku", 1),
        ("tomek", 30),
        ("lawnmower", 40),
        ("fairsquare", 100),
        ("treasure", 80),
    ]);
    for problem in gcj_problems::all() {
        let points = *points.get(problem.name()).expect("add the new problem's points above");
        let report = report(problem.name(), &["--exact", "--budget", "0"], &[problem.name()]);
        assert!(report["verdict"] == "accepted" && report["score"] == points, "{report:#}");
    }
}

#[test]
#[ignore = "takes a minute; each problem's own tests run the same solvers in memory"]
fn every_flawed_solver_gets_its_verdict_from_the_core() {
    for problem in gcj_problems::all() {
        for flawed in problem.flawed() {
            let (verdict, limit) = match flawed.downfall {
                Downfall::WrongAnswer => ("wrong answer", "3600"),
                Downfall::Crash => ("crash", "3600"),
                Downfall::TimeLimit => ("time limit", "0.5"),
            };
            let options = ["--time-limit", limit, "--budget", "0"];
            let report = report(problem.name(), &options, &[flawed.name]);
            assert_eq!(report["verdict"], verdict, "{}", flawed.name);
        }
    }
}

#[test]
fn flawed_solvers_of_different_problems_have_different_names() {
    let mut names = HashSet::new();
    for flawed in gcj_problems::all().into_iter().flat_map(|problem| problem.flawed()) {
        assert!(names.insert(flawed.name), "{}", flawed.name);
    }
}

#[test]
#[ignore = "needs python3"]
fn each_plain_solution_gets_full_marks() {
    for problem in gcj_problems::all() {
        let solution = format!("../{}/python/solution.py", problem.name());
        let (code, text) =
            said(&mut judge(&["test", problem.name(), "--budget", "0", "--exact", &solution]));
        assert_eq!(code, 0, "{text}");
    }
}

#[test]
#[ignore = "needs python3"]
fn shrunk_counterexamples_are_valid() {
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
        let report = report(problem, &PATIENT, &[fault]);
        let found = &report["counterexample"];
        assert_eq!(found["is_minimal"], true, "{fault}: {report:#}");
        let set = usize::try_from(found["set"].as_u64().unwrap()).unwrap();
        let mut checks = ValidatorChecks::default();
        checks.accept(set, fault, found["input"].as_str().unwrap());
        checks.run(gcj_problems::named(problem).unwrap());
    }
}

#[test]
fn counterexamples_are_as_small_as_the_fault_allows() {
    // The fault needs a full board, so nothing can be taken.
    assert!(!counterexample("sillysudoku", &[], "trusts-full-boards").contains('-'));
    // Three O's, the T, and the three X's that they take.
    assert_eq!(counterexample("tomek", &[], "no-t-in-one-corner").matches('.').count(), 9);
    assert_eq!(counterexample("lawnmower", &[], "heights-below-100"), "1\n1 1\n100\n");
    assert_eq!(counterexample("fairsquare", &[], "forgets-212"), "1\n44944 44944\n");
    assert_eq!(counterexample("treasure", &[], "wants-a-spare"), "1\n1 1\n1\n1 0\n");
    assert!(counterexample("treasure", &["--set", "2"], "no-lookahead").starts_with("1\n1 2\n"));
}

#[test]
fn a_fault_that_needs_an_earlier_case_keeps_it() {
    let report = report("treasure", &PATIENT, &["keeps-old-keys"]);
    assert_eq!(report["counterexample"]["needs_earlier_case"], true);
    let input = report["counterexample"]["input"].as_str().unwrap();
    // One case leaves a key behind, and the next has a chest too many without it.
    let troves = gcj_io::read_cases::<treasure::Solver>(input.as_bytes(), true).unwrap();
    assert!(troves.len() == 2 && troves.iter().all(|trove| trove.chests().len() <= 2), "{input}");
}

#[test]
fn the_score_counts_the_sets_passed() {
    let report = report("fairsquare", &PATIENT, &["forgets-212"]);
    assert!(report["score"] == 10 && report["max_score"] == 100, "{report:#}");
}

#[test]
fn the_text_shows_the_input_the_difference_and_how_to_repeat_it() {
    let folder = tempfile::tempdir().unwrap();
    let (code, text) = said(judge(&["test", "treasure", "--save"]).arg(folder.path()).args([
        "--",
        flawed(),
        "not-smallest",
        "a b",
    ]));
    assert_eq!(code, 1);
    for part in [
        "set 1: wrong answer",
        "score: 0 of 80",
        r#"expected: "Case #1: 1 2""#,
        r#"actual:   "Case #1: 2 1""#,
        "at step 1 it opens chest 2, where chest 1 would have done",
        "1. Open chest 1",
        "gcj-judge test treasure --set 1 --seed 1 -- ",
        "not-smallest 'a b'",
    ] {
        assert!(text.contains(part), "no {part} in {text}");
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("counterexample.ans")).unwrap(),
        "Case #1: 1 2\n"
    );
}

#[test]
fn the_search_follows_the_core_and_varies_the_number_of_cases() {
    let totals = |budget| {
        let report = report("lawnmower", &["--set", "1", "--budget", budget], &["lawnmower"]);
        ["files", "cases"].map(|field| report["sets"][0][field].as_u64().unwrap())
    };
    let ([core_files, core_cases], [files, cases]) = (totals("0"), totals("3600"));
    assert!(core_files <= 12 && files > core_files);
    assert!(cases - core_cases < 100 * (files - core_files));
}
