//! Runs the `console` blocks of the README and the docs.

mod common;

use std::path::{Path, PathBuf};
use std::sync::Once;
use std::{env, fs};

/// These pages have the judge run a Python program.
const NEED_PYTHON: [&str; 3] = ["README.md", "docs/coaches.md", "docs/judge.md"];

#[test]
fn transcripts_of_the_solvers_are_true() {
    let cases = with_our_programs();
    for entry in fs::read_dir("docs").unwrap() {
        let page = entry.unwrap().path();
        let needs_python = NEED_PYTHON.iter().any(|name| Path::new(name) == page);
        if page.extension().is_some_and(|extension| extension == "md") && !needs_python {
            cases.case(for_trycmd(&page));
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn transcripts_of_the_judge_are_true() {
    let cases = with_our_programs();
    for page in NEED_PYTHON {
        cases.case(for_trycmd(Path::new(page)));
    }
}

/// The pages show output as a user sees it. This writes a copy with what trycmd needs to be told:
/// which figures vary, the exit codes that are not 0, and that output ends with a line end.
fn for_trycmd(page: &Path) -> PathBuf {
    const START: &str = "```console\n";
    let text = fs::read_to_string(page).unwrap();
    let mut copy = String::new();
    for from_block in text.split(START).skip(1) {
        let (block, _) = from_block.split_once("```").unwrap();
        copy += START;
        for line in block.trim_end().lines() {
            copy += &without_varying_parts(line);
            copy.push('\n');
            if line.starts_with("$ ")
                && (block.contains("\n  expected: ") || block.contains(": error: "))
            {
                copy += "? 1\n";
            } else if line.starts_with("$ gcj-judge grade") && block.contains("not judged") {
                copy += "? 2\n";
            }
        }
        copy += if block.ends_with("\n...\n") { "```\n\n" } else { "\n```\n\n" };
    }
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(page.file_name().unwrap());
    fs::write(&path, copy).unwrap();
    path
}

/// Times, memory and the name of the interpreter depend on the machine.
fn without_varying_parts(line: &str) -> String {
    for start in ["; slowest ", " run by "] {
        if let Some((before, _)) = line.split_once(start) {
            return format!("{before}{start}[..]");
        }
    }
    // A row of marks ends with its slowest time, such as `0.02 s`.
    match line.strip_suffix(" s").and_then(|line| line.rsplit_once(' ')) {
        Some((before, seconds)) if seconds.parse::<f64>().is_ok() => format!("{before} [..] s"),
        _ => line.to_owned(),
    }
}

/// The cases run when the result is dropped.
fn with_our_programs() -> trycmd::TestCases {
    // Cargo starts a test in its package's folder, and the transcripts start one above.
    static GO_TO_ROOT: Once = Once::new();
    GO_TO_ROOT.call_once(|| env::set_current_dir("..").unwrap());

    let cases = trycmd::TestCases::new();
    cases.register_bin("cargo", Path::new(env!("CARGO")));
    for name in gcj_problems::all().into_iter().map(|problem| problem.name()).chain(["gcj-judge"]) {
        let file = format!("{name}{}", env::consts::EXE_SUFFIX);
        cases.register_bin(name, common::programs_folder().join(file));
    }
    cases
}
