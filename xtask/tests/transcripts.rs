//! Runs the `console` blocks of the README and the docs.

use std::path::Path;
use std::process::Command;
use std::sync::Once;
use std::{env, fs};

use gcj_judge::contests;

/// These pages have the judge run a Python program.
const NEED_PYTHON: [&str; 3] = ["README.md", "docs/coaches.md", "docs/judge.md"];

#[test]
fn transcripts_of_the_solvers_are_true() {
    let cases = with_our_programs();
    for entry in fs::read_dir("docs").unwrap() {
        let page = entry.unwrap().path();
        let needs_python = NEED_PYTHON.iter().any(|name| Path::new(name) == page);
        if page.extension().is_some_and(|extension| extension == "md") && !needs_python {
            cases.case(page);
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn transcripts_of_the_judge_are_true() {
    let cases = with_our_programs();
    for page in NEED_PYTHON {
        cases.case(page);
    }
}

/// The cases run when the result is dropped.
fn with_our_programs() -> trycmd::TestCases {
    // Cargo starts a test in its package's folder, and the transcripts start one above.
    static GO_TO_ROOT: Once = Once::new();
    GO_TO_ROOT.call_once(|| env::set_current_dir("..").unwrap());

    // With the tests' own features, so that nothing is built twice.
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--workspace", "--bins", "--examples"]);
    if !cfg!(debug_assertions) {
        build.arg("--release");
    }
    assert!(build.status().unwrap().success());

    let cases = trycmd::TestCases::new();
    cases.register_bin("cargo", Path::new(env!("CARGO")));
    let deps_folder = env::current_exe().unwrap().parent().unwrap().to_owned();
    for name in contests::ALL.iter().map(|contest| contest.name()).chain(["gcj-judge"]) {
        let file = format!("{name}{}", env::consts::EXE_SUFFIX);
        cases.register_bin(name, deps_folder.with_file_name(file));
    }
    cases
}
