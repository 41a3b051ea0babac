//! Says in a few words why a source earned nothing, for the notes of a table.
//!
//! A coach reads these to find a 0 that she should overrule, such as
//! "it crashes: NameError: name 'lwn' is not defined". Every text here is safe to print.

use std::path::PathBuf;
use std::process::ExitStatus;

use gcj_io::text::Escaped;
use gcj_runner::Prepared;
use gcj_runner::process::{Ending, Run};
use gcj_testkit::testdata::AnyProblem;

use super::style::printable_lines;
use crate::judging::{Judgement, Verdict};

/// The line that names an error has one of these, in lower case: `b.c:3: error: ...`, `error[E0425]`,
/// Ruby's `(NameError)`, the linker's `undefined reference`, or Go's `./b.go:8:2: ...`.
const ERROR_MARKS: [&str; 8] = [
    "error:",
    "error[",
    "error)",
    "syntax error",
    "exception",
    "panic:",
    "undefined reference",
    ".go:",
];
/// After this, Rust gives the place of a panic. The cause is on the next line.
const RUST_PANIC: &str = "panicked at";
const MAX_QUOTED_BYTES: usize = 120;

/// Returns `None` if the source earned a point, or if it gave a wrong answer, which needs no note.
pub fn why_no_points(
    problem: &dyn AnyProblem,
    prepared: &Prepared,
    judgement: &Judgement,
) -> Option<String> {
    let solution = match prepared {
        Prepared::CompileError { errors, .. } => return Some(of_build(errors)),
        Prepared::Ready(solution) => solution,
    };
    if judgement.score() > 0 {
        return None;
    }
    // The first counterexample is the lowest set's.
    let attempt = &judgement.counterexamples.first()?.attempt;
    if problem.answers_in(&attempt.run.stdout).is_empty() {
        return Some(of_run(&attempt.run, &solution.supplied_files));
    }
    match attempt.verdict {
        Verdict::WrongAnswer => None,
        Verdict::BadFormat => {
            Some("its output is not one line `Case #x: y` for each case".to_owned())
        }
        _ => Some(of_run(&attempt.run, &[])),
    }
}

pub fn of_build(errors: &[u8]) -> String {
    let line = first_error(errors).or_else(|| printable_lines(errors).pop());
    format!("it does not build: {}", shortened(&line.unwrap_or_default()))
}

/// For a run that gave no answer, or did not end well. The judge had put the input in the
/// `supplied_files`, which the student did not hand in.
pub fn of_run(run: &Run, supplied_files: &[PathBuf]) -> String {
    let mut text = match run.ending {
        Ending::Exited(status) if !status.success() => of_crash(status, &run.stderr.all()),
        Ending::Exited(_) => match printable_lines(run.stdout.trim_ascii()).first() {
            Some(line) => format!("it prints `{}`", shortened(line)),
            None => "it prints nothing".to_owned(),
        },
        Ending::TimeLimit => "it goes over the time limit".to_owned(),
        Ending::MemoryLimit => "it goes over the memory limit".to_owned(),
        Ending::OutputLimit => "it goes over the output limit".to_owned(),
        Ending::ProcessLimit => "it goes over the limit on processes".to_owned(),
    };
    for name in supplied_files {
        text += &format!("; {} was missing, so the judge supplied it", Escaped(name));
    }
    text
}

fn of_crash(status: ExitStatus, stderr: &[u8]) -> String {
    if let Some(error) = first_error(stderr) {
        return format!("it crashes: {}", shortened(&error));
    }
    match printable_lines(stderr).last() {
        Some(line) => {
            format!("it crashes: {status}, after the message `{}`", shortened(line.trim()))
        }
        None => format!("it crashes: {status}"),
    }
}

/// The lines that quote the source or list the calls are indented, and do not count.
fn first_error(message: &[u8]) -> Option<String> {
    let mut lines = printable_lines(message).into_iter();
    while let Some(line) = lines.next() {
        if line.contains(RUST_PANIC) {
            return lines.next();
        }
        let lower_case = line.to_lowercase();
        if !line.starts_with(' ') && ERROR_MARKS.iter().any(|mark| lower_case.contains(mark)) {
            return Some(line);
        }
    }
    None
}

fn shortened(line: &str) -> String {
    let start = &line[..line.floor_char_boundary(MAX_QUOTED_BYTES)];
    if start.len() < line.len() { format!("{start}...") } else { line.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_error_of_each_compiler_is_quoted() {
        for (errors, line) in [
            (
                "g++ says:\nb.cpp: In function 'f':\nb.cpp:3:1: error: no\nb.cpp:4:1: error: two",
                "b.cpp:3:1: error: no",
            ),
            (
                "Python says:\n  File \"b.py\"\n    error(\nSyntaxError: never closed",
                "SyntaxError: never closed",
            ),
            (
                "go says:\n# command-line-arguments\n./b.go:8:2: n is not used\n./b.go:9:2: m",
                "./b.go:8:2: n is not used",
            ),
            (
                "node says:\nb.js:1\nlet errors = (;\nSyntaxError: Unexpected token",
                "SyntaxError: Unexpected token",
            ),
        ] {
            assert_eq!(of_build(errors.as_bytes()), format!("it does not build: {line}"));
        }
    }
}
