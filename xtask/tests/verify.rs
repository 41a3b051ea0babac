//! `cargo xtask verify`, run as a user runs it.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

const TWO_BOARDS: &str = "2\nXXXT\nOO..\n....\n....\n\nX...\n....\n....\n....\n";
const RIGHT: &str = "Case #1: X won\nCase #2: Game has not completed\n";

/// Runs verify on a folder of these files, and returns its exit code and all that it printed.
fn verify(files: &[(&str, &str)], arguments: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().map_or(folder.path(), Path::new)).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.env("XTASK_PREBUILT_PROGRAMS", common::programs_folder());
    let output =
        command.args(["verify", "--data"]).arg(folder.path()).args(arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn finds_pairs_by_every_name_and_says_what_it_skipped() {
    let (code, said) = verify(
        &[
            ("tomek/a.in", TWO_BOARDS),
            ("tomek/a.ans", RIGHT),
            ("tic-tac-toe-tomek/deep/er/b.in", TWO_BOARDS),
            ("tic-tac-toe-tomek/deep/er/b.out", RIGHT),
            ("tomek_sample_input.txt", TWO_BOARDS),
            ("tomek_sample_output.txt", RIGHT),
            ("tomek/unanswered.in", TWO_BOARDS),
            ("other/c.in", TWO_BOARDS),
            ("other/c.ans", RIGHT),
        ],
        &[],
    );
    assert_eq!(code, 0, "{said}");
    assert!(said.contains("3 passed, 0 failed, 2 skipped"), "{said}");
    assert!(said.contains("unanswered.in: no file of answers"), "{said}");
    assert!(said.contains("c.in: its path names no problem"), "{said}");
}

#[test]
fn fails_on_a_wrong_answer() {
    let wrong = "Case #1: X won\nCase #2: Draw\n";
    let (code, said) = verify(&[("a.in", TWO_BOARDS), ("a.ans", wrong)], &["tomek"]);
    assert_eq!(code, 1, "{said}");
    assert!(said.contains("case 2 is the smallest to differ; 1 of 2 differ"), "{said}");
    assert!(said.contains(r#"expected: "Case #2: Draw\n""#), "{said}");
    assert!(said.contains(r#"actual:   "Case #2: Game has not completed\n""#), "{said}");
    assert!(said.contains("the input of case 2:\n      X...\n      ....\n"), "{said}");
    assert!(said.contains("no other method gives the expected answer"), "{said}");

    let (_, command) = said.split_once("cargo run --release -p tomek -- ").expect(&said);
    let (path, _) = command.split_once(" --explain").expect(&said);
    let saved = fs::read_to_string(path.trim_matches('"')).unwrap();
    assert_eq!(saved.trim_end(), "1\nX...\n....\n....\n....");
}

#[test]
#[cfg(unix)]
fn a_broken_method_is_explained_by_one_that_is_right() {
    use std::os::unix::fs::PermissionsExt;

    // This stands for a solver whose default method is broken.
    let broken = "#!/bin/sh
        if [ $2 = bitboard ]; then echo 'Case #1: Draw'; else echo 'Case #1: X won'; fi";
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("tomek", broken),
        ("broken.in", "1\nXXXT\nOO..\n....\n....\n"),
        ("broken.ans", "Case #1: X won\n"),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    fs::set_permissions(folder.path().join("tomek"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.env("XTASK_PREBUILT_PROGRAMS", folder.path());
    let output = command.args(["verify", "tomek", "--data"]).arg(folder.path()).output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(said.contains("--explain --method scan\n"), "{said}");
}

#[test]
fn out_of_reach_and_unknown_methods_are_skipped_not_passed() {
    let files = [
        ("fairsquare/a.in", "2\n1 9\n1 10^1000\n"),
        ("fairsquare/a.ans", "Case #1: 3\nCase #2: never reached\n"),
    ];
    let (code, said) = verify(&files, &["--method", "scan"]);
    assert!(code == 1 && said.contains("0 passed, 0 failed, 1 skipped"), "{said}");

    let files = [("tomek/a.in", TWO_BOARDS), ("tomek/a.ans", RIGHT), files[0], files[1]];
    let (code, said) = verify(&files, &["--method", "bitboard"]);
    assert!(code == 0 && said.contains("fairsquare has no method `bitboard`"), "{said}");
    let (code, said) = verify(&files, &["tomek", "--method", "all"]);
    assert!(code == 0 && said.contains("2 passed, 0 failed, 1 skipped"), "{said}");
}

#[test]
fn compares_bytes() {
    let (code, said) = verify(&[("a.in", TWO_BOARDS), ("a.ans", RIGHT.trim_end())], &["tomek"]);
    assert_eq!(code, 1, "{said}");
}

#[test]
fn files_saved_with_crlf_pass() {
    let [input, answers] = [TWO_BOARDS, RIGHT].map(|text| text.replace('\n', "\r\n"));
    let (code, said) = verify(&[("a.in", &input), ("a.ans", &answers)], &["tomek"]);
    assert_eq!(code, 0, "{said}");
}

#[test]
fn fails_when_the_solver_does() {
    let (code, said) = verify(&[("a.in", "1\nXX\n"), ("a.ans", "")], &["tomek"]);
    assert_eq!(code, 1, "{said}");
    assert!(said.contains("a.in:2:1"), "{said}");
}

#[test]
fn fails_when_there_is_nothing_to_run() {
    let (code, said) = verify(&[("notes.txt", "")], &[]);
    assert_eq!(code, 1);
    assert!(said.contains("nothing to run"), "{said}");
}

#[test]
fn shows_the_smallest_wrong_case() {
    let lawns = "3\n2 2\n1 1\n1 1\n1 1\n7\n1 2\n1 1\n";
    let wrong = "Case #1: NO\nCase #2: NO\nCase #3: NO\n";
    let (_, said) = verify(&[("a.in", lawns), ("a.ans", wrong)], &["lawnmower"]);
    assert!(said.contains("case 2 is the smallest to differ; 3 of 3 differ"), "{said}");
}

#[test]
fn a_run_past_the_time_limit_fails_and_is_named() {
    // `binary` needs about a minute of CPU time for this range.
    let files = [("far.in", "1\n1 10^100\n"), ("far.ans", "Case #1: 41551\n")];
    let (code, said) = verify(&files, &["fairsquare", "--method", "binary", "--time-limit", "0.2"]);
    assert_eq!(code, 1, "{said}");
    assert!(said.contains("far.in: binary did not finish within --time-limit 0.2"), "{said}");
    assert_eq!(verify(&files, &["--time-limit", "0"]).0, 2);
}

#[test]
fn plain_verify_runs_every_method_and_says_what_it_left_out() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(["verify", "--time-limit", "600"]);
    let output =
        command.env("XTASK_PREBUILT_PROGRAMS", common::programs_folder()).output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{said}");
    let lines: Vec<Vec<&str>> =
        said.lines().map(|line| line.split_whitespace().collect()).collect();
    for solver in gcj_problems::solvers() {
        for method in solver.methods {
            let start = ["ok", solver.names.name, method.name];
            assert!(lines.iter().any(|words| words.starts_with(&start)), "{start:?}: {said}");
        }
    }
    assert!(said.contains("`cargo xtask verify --method all` runs them"), "{said}");
}

#[test]
fn verifies_the_checkout_that_it_is_started_from() {
    let copy = tempfile::tempdir().unwrap();
    for folder in ["xtask", "crates"] {
        fs::create_dir(copy.path().join(folder)).unwrap();
    }
    fs::write(copy.path().join("xtask/Cargo.toml"), "").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.arg("verify").env("CARGO_MANIFEST_DIR", copy.path().join("xtask"));
    // The copy has no samples, while the tree that this was compiled in has.
    let stderr = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(stderr.contains("nothing to run"), "{stderr}");
}
