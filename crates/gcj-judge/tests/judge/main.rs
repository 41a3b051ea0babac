//! The judge, run as a user runs it.

mod as_written;
mod class_lists;
mod classes;
mod commands;
mod downloads;
mod export;
mod files;
mod folder;
mod grade;
mod gradebook;
mod guesses;
mod languages;
mod neighbours;
mod out_folder;
#[cfg(unix)]
mod reports;
mod running;
#[cfg(target_os = "linux")]
mod sandbox;
mod sources;
mod stored;
mod verdicts;

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use serde_json::Value;

const CORE_ONLY: [&str; 2] = ["--budget", "0"];

/// The path of the program `examples/flawed.rs`, which as an example is in no release build.
fn flawed() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    PATH.get_or_init(|| {
        let mut build = Command::new(env!("CARGO"));
        build.args(["build", "--quiet", "--workspace", "--example", "flawed"]);
        if !cfg!(debug_assertions) {
            build.arg("--release");
        }
        assert!(build.status().unwrap().success());
        let examples = Path::new(env!("CARGO_BIN_EXE_gcj-judge")).with_file_name("examples");
        examples.join(format!("flawed{EXE_SUFFIX}")).to_str().unwrap().to_owned()
    })
}

fn judge(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gcj-judge"));
    command.args(arguments);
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
fn report(problem: &str, options: &[&str], words: &[&str]) -> Value {
    let (code, text) =
        said(judge(&["test", problem, "--json"]).args(options).args(["--", flawed()]).args(words));
    let report: Value = serde_json::from_str(&text).expect(&text);
    assert_eq!(code, i32::from(report["verdict"] != "accepted"));
    report
}
