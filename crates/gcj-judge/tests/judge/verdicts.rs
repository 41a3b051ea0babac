//! Right solvers pass, flawed ones get their verdict, and counterexamples are small.

use std::fs;

use gcj_judge::contests;

use crate::{flawed, judge, report, said, solvers};

/// A budget that no machine is too slow for.
const PATIENT: [&str; 2] = ["--budget", "3600"];

fn counterexample(problem: &str, options: &[&str], name: &str) -> String {
    let report = report(problem, &[options, &PATIENT].concat(), &[name]);
    assert_eq!(report["counterexample"]["is_minimal"], true);
    report["counterexample"]["input"].as_str().unwrap().to_owned()
}

#[test]
fn our_own_solvers_are_accepted() {
    for (contest, points) in contests::ALL.iter().zip([0, 30, 40, 100, 80]) {
        let report = report(contest.name(), &["--exact", "--budget", "2"], &[contest.name()]);
        assert!(report["verdict"] == "accepted" && report["score"] == points, "{report:#}");
    }
}

#[test]
fn every_flawed_solver_gets_its_verdict() {
    for flawed in solvers::all() {
        let limit = if flawed.verdict == "time limit" { "0.5" } else { "3600" };
        let report = report(
            flawed.problem,
            &[&["--time-limit", limit], &PATIENT[..]].concat(),
            &[flawed.name],
        );
        assert_eq!(report["verdict"], flawed.verdict, "{}", flawed.name);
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
    let input = counterexample("treasure", &[], "keeps-old-keys");
    assert!(input.starts_with("2\n1 1\n") && input.lines().count() == 7, "{input}");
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
fn a_time_out_is_saved_whole() {
    let folder = tempfile::tempdir().unwrap();
    report(
        "treasure",
        &["--set", "2", "--time-limit", "0.2", "--save", folder.path().to_str().unwrap()],
        &["backtracks"],
    );
    assert!(
        fs::read_to_string(folder.path().join("counterexample.in")).unwrap().starts_with("25\n")
    );
}

#[test]
fn without_a_budget_each_set_still_gets_one_full_file_and_the_stored_ones() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
    write("large.in", "1\r\n1 10^20\r\n");
    write("beyond.in", "1\n1 10^101\n");
    let options = ["--budget", "0", "--data", folder.path().to_str().unwrap()];
    let report = report("fairsquare", &options, &["fairsquare"]);
    assert_eq!(
        [0, 1, 2].map(|set| report["sets"][set]["cases"].as_u64().unwrap()),
        [100, 10_000, 1001]
    );
    assert!(
        report["notes"].to_string().contains("beyond.in")
            && report["notes"].to_string().contains("budget")
    );

    write("large.ans", "Case #1: 0\n");
    let (code, text) =
        said(judge(&["test", "fairsquare"]).args(options).args(["--", flawed(), "fairsquare"]));
    assert!(code == 2 && text.contains("large.ans is itself wrong"), "{text}");
}
