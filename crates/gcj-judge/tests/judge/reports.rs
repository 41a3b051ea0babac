//! What a report says beyond the verdict. The solutions are shell scripts around a right solver.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::folder::Folder;
use crate::{CORE_ONLY, flawed, judge, said};

/// In `script`, `right` stands for a right solver of `problem`.
fn command(problem: &str, options: &[&str], script: &str) -> Command {
    let mut command = judge(&["test", problem]);
    let script = format!("right() {{ \"$0\" {problem}; }}; {script}");
    command.args(CORE_ONLY).args(options).args(["--", "sh", "-c", &script, flawed()]);
    command
}

fn json(problem: &str, options: &[&str], script: &str) -> Value {
    let output = command(problem, &[&["--json"], options].concat(), script).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

fn text(problem: &str, options: &[&str], script: &str) -> String {
    said(&mut command(problem, options, script)).1
}

#[test]
fn letter_case_is_forgiven_with_a_note_unless_exact() {
    let report = json("tomek", &[], "right | tr A-Z a-z");
    assert_eq!(report["verdict"], "accepted");
    assert!(report["notes"].to_string().contains("other judges may reject"));
    assert_eq!(json("tomek", &["--exact"], "right | tr A-Z a-z")["verdict"], "bad format");
    assert!(!json("tomek", &[], "right")["notes"].to_string().contains("other judges"));
}

#[test]
fn each_usual_slip_gets_its_hint() {
    for (script, hint) in [
        ("echo 'Case #1: Draw'", "never read its input"),
        ("printf 'Enter T: '; right", "a prompt"),
        ("right; exit 3", "return 0"),
        ("exit 1", "fails on every input"),
        ("exit 1", "crashed before it read its input"),
        ("right >&2; echo java.lang.StackOverflowError >&2; exit 1", "-Xss"),
    ] {
        let report = json("tomek", &[], script);
        assert!(report["hints"].to_string().contains(hint), "{script}: {report:#}");
        assert_eq!(report["hints"].to_string().contains("read its"), !script.contains("right"));
    }
    let report = json("tomek", &["--set", "1", "--time-limit", "1"], "exec sleep 600");
    assert!(report["hints"].to_string().contains("without using the CPU"), "{report:#}");
    assert_eq!(json("tomek", &[], "right | sed s/Draw/Tie/")["hints"], serde_json::json!([]));
}

#[test]
fn a_failure_at_start_up_is_neither_shrunk_nor_explained() {
    let text = text("treasure", &[], "echo no such module >&2; exit 1");
    assert!(text.contains("no such module"), "{text}");
    assert!(
        !text.contains("Input:") && !text.contains("as small as") && !text.contains("Why"),
        "{text}"
    );
}

#[test]
fn a_crash_on_few_cases_is_found_and_not_blamed_on_start_up() {
    let report = json("tomek", &[], "a=$(right); echo \"$a\" | grep -q '#3:' && echo \"$a\"");
    assert_eq!(report["verdict"], "crash");
    assert_eq!(report["hints"], serde_json::json!([]));
}

#[test]
#[ignore = "timed: needs a quiet machine"]
fn timed_a_time_out_is_narrowed_to_its_case() {
    let script = "a=$(right); case $a in *Draw*) sleep 9;; esac; echo \"$a\"";
    let mut command = judge(&["test", "tomek", "--json", "--set", "1", "--time-limit", "0.5"]);
    let script = format!("right() {{ \"$0\" tomek; }}; {script}");
    let output = command.args(["--", "sh", "-c", &script, flawed()]).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let found = &report["counterexample"];
    assert!(
        report["verdict"] == "time limit" && found["expected"] == "Case #1: Draw\n",
        "{found:#}"
    );
}

#[test]
#[ignore = "timed: needs a quiet machine"]
fn timed_a_time_out_that_no_case_causes_is_called_so() {
    let script = "a=$(right); case $a in *'#10:'*) sleep 9;; esac; echo \"$a\"";
    let text = text("tomek", &["--set", "1", "--time-limit", "0.5"], script);
    assert!(text.contains("found none that goes over"), "{text}");
}

#[test]
#[ignore = "timed: needs a quiet machine"]
fn timed_answers_before_a_time_out_are_checked() {
    let options = ["--set", "1", "--time-limit", "0.3"];
    let report = json("lawnmower", &options, "right | sed s/YES/NO/; sleep 9");
    assert_eq!(report["verdict"], "wrong answer");
    // Half a line is no answer.
    assert_eq!(
        json("lawnmower", &options, "printf 'Case #1: Y'; sleep 9")["verdict"],
        "time limit"
    );
}

#[test]
#[ignore = "timed: needs a quiet machine"]
fn timed_sillysudoku_has_two_seconds_for_each_board() {
    let folder = tempfile::tempdir().unwrap();
    let boards = folder.path().join("boards.in");
    std::fs::write(&boards, format!("3\n{}", "----\n".repeat(3 * 4))).unwrap();
    let options = ["--only", boards.to_str().unwrap()];
    let each_takes = "a=$(right); echo \"$a\" | while read line; do sleep 0.7; done; echo \"$a\"";
    assert_eq!(json("sillysudoku", &options, each_takes)["verdict"], "accepted");
    assert_eq!(json("sillysudoku", &[], "sleep 3; right")["verdict"], "time limit");
}

#[test]
#[ignore = "waits out several time limits"]
fn sillysudoku_must_answer_the_whole_file_too() {
    let script = "a=$(right); case $a in *'#2:'*) sleep 600;; esac; echo \"$a\"";
    assert_eq!(json("sillysudoku", &[], script)["verdict"], "time limit");
}

#[test]
#[ignore = "waits out several time limits"]
fn debugging_lines_do_not_hide_the_case_that_hangs() {
    let folder = crate::folder::Folder::with(&[("a.in", "4\n1 1\n2 3\n9 9\n4 4\n")]);
    let path = folder.path().join("a.in");
    let script =
        "right | while read line; do seq 5; case $line in *0) sleep 600;; esac; echo $line; done";
    let report =
        json("fairsquare", &["--only", path.to_str().unwrap(), "--time-limit", "2"], script);
    assert_eq!(report["counterexample"]["input"], "1\n2 3\n");
}

#[test]
fn no_spoilers_keeps_the_counterexample_and_leaves_out_our_reasons() {
    let told = |options: &[&str]| {
        said(judge(&["test", "treasure"]).args(CORE_ONLY).args(options).args([
            "--",
            flawed(),
            "no-lookahead",
        ]))
        .1
    };
    assert!(told(&[]).contains("could be reached"));
    let text = told(&["--no-spoilers"]);
    assert!(!text.contains("reached") && !text.contains("unsafe"), "{text}");
    for part in
        ["Input:", "Chest 1 needs key 1, and holds nothing.", "--no-spoilers", "hint treasure"]
    {
        assert!(text.contains(part), "no {part} in {text}");
    }
}

#[test]
fn each_failing_set_is_explained_and_the_lowest_comes_first() {
    // Set 2 has the only files of over 1,000 cases, and set 3 the only answers of over 39.
    let script = "a=$(right); case $a in *'#1001:'*) exit 3;; esac; echo \"$a\" | sed 's/: ...*[0-9]$/: 39/'";
    let text = text("fairsquare", &[], script);
    let place = |heading| text.find(heading).unwrap_or_else(|| panic!("no {heading} in {text}"));
    assert!(place("\nSet 2 failed on") < place("\nSet 3 failed on"), "{text}");
}

#[test]
fn a_core_file_is_described_once_and_only_while_that_applies() {
    let about = "(one empty board)";
    assert_eq!(text("tomek", &[], "right | sed s/Game/Play/").matches(about).count(), 1);
    let shrunk = text("tomek", &[], "right | sed 's/O won/X won/'");
    assert!(shrunk.contains("`.\nIn that file, "), "{shrunk}");
}

#[test]
fn a_report_names_its_verdict_once() {
    let text = text("tomek", &["--set", "1"], "right | sed s/Draw/Tie/");
    assert_eq!(text.matches("wrong answer").count(), 1, "{text}");
}

#[test]
fn results_that_vary_are_called_so() {
    let folder = tempfile::tempdir().unwrap();
    let mark = folder.path().join("ran");
    let script =
        format!("if [ -e {mark:?} ]; then right; else touch {mark:?}; echo 'Case #1: no'; fi");
    let report = json("tomek", &[], &script);
    assert_eq!(report["counterexample"]["is_repeatable"], false);
    assert!(report["hints"].to_string().contains("uninitialised"));
    let steady = json("tomek", &[], "right | sed s/Draw/Tie/");
    assert_eq!(steady["counterexample"]["is_repeatable"], true);
}

#[test]
fn both_ends_of_stderr_are_shown_on_a_wrong_answer() {
    let script = "echo the start >&2; seq 50000 >&2; echo the end >&2; right | sed s/YES/NO/";
    let text = text("lawnmower", &[], script);
    assert!(text.contains("  the start\n") && text.contains("  the end\n"), "{text}");
    assert!(text.contains("Why our answer is right") && text.lines().count() < 70, "{text}");
}

#[test]
fn a_failure_shows_at_once_and_survives_ctrl_c() {
    // Wrong in the first run, and asleep in every later one.
    let folder = tempfile::tempdir().unwrap();
    let mark = folder.path().join("ran");
    let script = format!("[ -e {mark:?} ] && sleep 60; touch {mark:?}; echo 'Case #1: no'");
    let mut command = command("tomek", &[], &script);
    let mut running = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut stdout = BufReader::new(running.stdout.take().unwrap());
    let mut text = String::new();
    stdout.read_line(&mut text).unwrap();
    assert!(text.starts_with("found: a failure in test set 1"), "{text}");

    // A test that runs in the background inherits an ignored SIGINT, so SIGTERM stands in for it.
    let interrupt = ["-c", "kill -TERM $0", &running.id().to_string()];
    assert!(Command::new("sh").args(interrupt).status().unwrap().success());
    stdout.read_to_string(&mut text).unwrap();
    assert_eq!(running.wait().unwrap().code(), Some(2));
    assert!(text.contains("set 2: interrupted") && text.contains("score: 0 of 30"), "{text}");
    assert!(text.contains(r#"actual:   "Case #1: no""#), "{text}");
}

#[test]
#[ignore = "waits out a time limit"]
fn an_endless_loop_fails_both_sets_and_is_shown_at_the_full_limit() {
    let script = "a=$(right); case $a in *NO*) sleep 600;; esac; echo \"$a\"";
    let text = text("lawnmower", &["--time-limit", "4"], script);
    for phrase in [
        "time limit of 4 s, which --time-limit sets",
        "set 2 fails too",
        "takes over 4 s by itself",
    ] {
        assert!(text.contains(phrase), "{text}");
    }
}

#[test]
#[ignore = "waits out a time limit"]
fn a_slow_case_that_keeps_the_limit_is_no_counterexample() {
    // The lawn of 7s takes over half the limit, and the lawn of 9s never ends.
    let script = "a=$(cat); case $a in *7*) sleep 2.2;; esac; case $a in *9*) sleep 600;; esac; \
                  echo \"$a\" | right";
    let folder = Folder::with(&[("two.in", "2\n1 1\n7\n1 1\n9\n")]);
    let only = folder.path().join("two.in");
    let report =
        json("lawnmower", &["--time-limit", "4", "--only", only.to_str().unwrap()], script);
    assert_eq!(report["counterexample"]["input"], "1\n1 1\n9\n");
}

#[test]
#[ignore = "waits out a time limit"]
fn a_search_that_runs_out_of_time_gives_no_diagnosis() {
    // Each lawn takes half a second, so no one of them is to blame.
    let script =
        "a=$(right); for line in $(echo \"$a\" | tr -d ' '); do sleep 0.5; done; echo \"$a\"";
    let text = text("lawnmower", &["--time-limit", "2", "--set", "1"], script);
    assert!(text.contains("ran out of time after trying"), "{text}");
    assert!(!text.contains("Input:") && !text.contains("Look for"), "{text}");
}

#[test]
fn long_lines_of_an_input_are_cut() {
    let input = format!("1\n400 1\n{}\n1 0\n", "1 ".repeat(400));
    let folder = Folder::with(&[("keys.in", &input)]);
    let only = folder.path().join("keys.in");
    // Only a file with all those keys fails, so shrinking cannot drop one.
    let script = "a=$(cat); case $a in *400*) exit 1;; esac; echo \"$a\" | right";
    let text = text("treasure", &["--only", only.to_str().unwrap()], script);
    assert!(text.contains(" 1 1  ... 799 characters in all"), "{text}");
}
