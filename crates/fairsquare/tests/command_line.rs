//! What the shared command line does for a problem that lists, and has methods of limited reach.

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit code, stdout and stderr.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fairsquare"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    (output.status.code().unwrap(), stdout, stderr)
}

#[test]
fn beyond_reach_is_exit_3_after_the_earlier_answers() {
    let (code, stdout, stderr) = run(&["--method", "scan"], "3\n1 1000\n1 10^100\n1 4\n");
    assert_eq!((code, &*stdout), (3, "Case #1: 5\n"));
    assert!(stderr.contains("case 2") && stderr.contains("--method rank"), "{stderr}");
}

#[test]
fn a_list_has_one_bare_number_to_a_line() {
    assert_eq!(
        run(&["--list"], "2\n5 8\n5 1000\n").1,
        "Case #1: 0\nCase #2: 3\n  9\n  121\n  484\n"
    );
    assert_eq!(run(&["--list"], "1\n1 10^100\n").1.lines().count(), 1 + 41_551);
}

#[test]
fn an_explanation_is_indented_and_short_however_large_the_case() {
    let (_, stdout, _) = run(&["--explain"], "1\n1 10^1000000\n");
    let (answer, reason) = stdout.split_once('\n').unwrap();
    assert_eq!(answer, "Case #1: 488272135596354562501");
    assert!(reason.lines().all(|line| line.starts_with("  ")) && reason.len() < 2000, "{reason}");
}
