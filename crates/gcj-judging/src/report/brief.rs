//! Says in a few words why a source earned nothing, for the notes of a table.
//!
//! A coach reads these to find a 0 that she should overrule, such as
//! "it crashes: NameError: name 'lwn' is not defined". Every text here is safe to print.

use std::path::PathBuf;

use gcj_io::text::Escaped;
use gcj_runner::Prepared;
use gcj_runner::process::{Ending, Run};
use gcj_testkit::testdata::AnyProblem;

use super::style::printable_lines;
use crate::judging::{Judgement, Verdict};

/// The line that names an error has one of these words, in every language of the judge.
const ERROR_WORDS: [&str; 4] = ["error", "exception", "panic", "undefined"];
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
        Verdict::BadFormat => Some("its output has extra lines, or lacks some".to_owned()),
        _ => Some(of_run(&attempt.run, &[])),
    }
}

pub fn of_build(errors: &[u8]) -> String {
    // Go's errors have no word in common, but the last line is one of them.
    let line = first_error(errors).or_else(|| printable_lines(errors).pop());
    format!("it does not build: {}", shortened(&line.unwrap_or_default()))
}

/// For a run that gave no answer, or did not end well. The judge had put the input in the
/// `supplied_files`, which the student did not hand in.
pub fn of_run(run: &Run, supplied_files: &[PathBuf]) -> String {
    let mut text = match run.ending {
        Ending::Exited(status) if !status.success() => {
            let error = first_error(&run.stderr.all()).unwrap_or(status.to_string());
            format!("it crashes: {}", shortened(&error))
        }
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

/// The lines that quote the source or list the calls are indented, and do not count.
fn first_error(message: &[u8]) -> Option<String> {
    printable_lines(message).into_iter().find(|line| {
        let lower_case = line.to_lowercase();
        !line.starts_with(' ') && ERROR_WORDS.iter().any(|word| lower_case.contains(word))
    })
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
                "go says:\n# command-line-arguments\n./b.go:8:2: n declared and not used",
                "./b.go:8:2: n declared and not used",
            ),
        ] {
            assert_eq!(of_build(errors.as_bytes()), format!("it does not build: {line}"));
        }
    }
}
