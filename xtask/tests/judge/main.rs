//! The judge, run as a user runs it.

mod experiments;
mod files;
mod running;
#[path = "../flawed/solvers.rs"]
mod solvers;
mod verdicts;

use std::process::Command;

use serde_json::Value;

const FLAWED: &str = env!("CARGO_BIN_EXE_flawed");

fn judge(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.arg("judge").args(arguments);
    command
}

/// The exit code, and all that was printed.
fn said(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

/// Tests `flawed NAME...`, checks the exit code against the verdict, and returns the report.
fn report(problem: &str, options: &[&str], flawed: &[&str]) -> Value {
    let (code, text) =
        said(judge(&["test", problem, "--json"]).args(options).args(["--", FLAWED]).args(flawed));
    let report: Value = serde_json::from_str(&text).expect(&text);
    assert_eq!(code, i32::from(report["verdict"] != "accepted"));
    report
}
