//! Describes a failed run. For a wrong output that is its smallest wrong case, both answers, and
//! the command that explains the right one.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use gcj_io::text::Escaped;
use gcj_problems::{Case, Method};
use gcj_testkit::{Strictness, compare};

use super::job::{Job, Runner, Verdict, cases_of};

/// A case is cut to this size, so that a failure fits on one screen. Its file holds all of it.
const MAX_LINES: usize = 8;
const MAX_LINE_BYTES: usize = 90;

/// In the order in which failures are worth showing. A wrong case tells the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    WrongCase,
    WholeFile,
    TimeOut,
}

pub struct Failure {
    pub kind: Kind,
    /// The length of the input that shows the failure. The shortest is the easiest to follow.
    pub input_bytes: usize,
    pub text: String,
}

/// A failure that no single case can be blamed for, such as a crash.
pub fn of_whole_file(job: &Job, message: &str) -> Result<Failure> {
    let input_bytes = fs::metadata(job.input)?.len() as usize;
    let text = format!("{}: {message}\n", shown_path(job.input));
    Ok(Failure { kind: Kind::WholeFile, input_bytes, text })
}

pub fn of_time_out(job: &Job, runner: Runner) -> Result<Failure> {
    let (method, seconds) = (job.method.name, runner.time_limit.as_secs_f64());
    let message = format!("{method} did not finish within --time-limit {seconds}");
    Ok(Failure { kind: Kind::TimeOut, ..of_whole_file(job, &message)? })
}

/// `output` must differ from `expected`.
pub fn of_output(job: &Job, runner: Runner, expected: &[u8], output: &[u8]) -> Result<Failure> {
    let cases = cases_of(job.solver, job.input, runner.time_limit)?;
    let (expected_lines, output_lines) = (lines(expected), lines(output));
    let mut wrong_cases = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let (Some(wanted), Some(found)) = (expected_lines.get(index), output_lines.get(index))
        else {
            break;
        };
        if let Some(mismatch) = compare(wanted, found, Strictness::Bytes) {
            wrong_cases.push((index + 1, case, mismatch));
        }
    }
    let smallest = wrong_cases.iter().min_by_key(|(_, case, _)| case.text.len());
    let Some((number, case, mismatch)) = smallest else {
        // The output has too few lines or too many.
        let mismatch = compare(expected, output, Strictness::Bytes).context("no line differs")?;
        return of_whole_file(job, &mismatch.to_string());
    };

    let (file, wrong_count, count) = (shown_path(job.input), wrong_cases.len(), cases.len());
    let mut text = format!(
        "{file}: case {number} is the smallest to differ; {wrong_count} of {count} differ\n"
    );
    text += &format!("{}\n", mismatch.side_by_side());
    text += &format!("the input of case {number}:\n{}", excerpt(&case.text));
    let saved = save_alone(job, *number, case)?;
    match right_method(job, runner, &saved, expected_lines[number - 1])? {
        Some(method) => text += &format!("to explain it: {}\n", command(job, &saved, method)),
        None => {
            text += "no other method gives the expected answer, so check the file of answers too\n";
            text += &format!("to explain our answer: {}\n", command(job, &saved, job.method));
        }
    }
    Ok(Failure { kind: Kind::WrongCase, input_bytes: case.text.len(), text })
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

/// Saves the case by itself, because `--explain` on the whole file would bury it.
fn save_alone(job: &Job, number: usize, case: &Case) -> Result<PathBuf> {
    let problem = job.problem();
    let file_stem = job.input.file_stem().unwrap_or_default().to_string_lossy();
    let plain_stem = file_stem.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let folder = xtask::target_folder()?.join("verify");
    let path = folder.join(format!("{problem}-{plain_stem}-{number}.in"));
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&path, format!("1\n{}\n", case.text)))
        .with_context(|| format!("cannot write {}", Escaped(&path)))?;
    Ok(path)
}

/// Another method, which gives the expected answer to the case in the file `saved`. `--explain`
/// prints a method's own answer above the reason, so the method that failed would mislead.
fn right_method(
    job: &Job,
    runner: Runner,
    saved: &Path,
    expected: &[u8],
) -> Result<Option<Method>> {
    // `Case #7: NO` becomes `Case #1: NO`, since the case is now the only one in its file.
    let expected = String::from_utf8_lossy(expected);
    let Some((_label, answer)) = expected.split_once(':') else { return Ok(None) };
    let expected = format!("Case #1:{answer}");
    let mut others = job.solver.methods.clone();
    others.retain(|method| method.name != job.method.name);
    // The method that stays quick the longest makes for the shortest wait.
    others.sort_by_key(|method| Reverse(method.quick_size));
    for method in others {
        let other = Job { method, input: saved, ..*job };
        if let Verdict::Passed = other.run(runner, expected.as_bytes())? {
            return Ok(Some(method));
        }
    }
    Ok(None)
}

fn command(job: &Job, saved: &Path, method: Method) -> String {
    let mut argument = shown_path(saved);
    if argument.contains(' ') {
        argument = format!("\"{argument}\"");
    }
    let (problem, method) = (job.problem(), method.name);
    format!("cargo run --release -p {problem} -- {argument} --explain --method {method}")
}

/// A path below the current folder is shown from there.
fn shown_path(path: &Path) -> String {
    let current = env::current_dir().unwrap_or_default();
    Escaped(path.strip_prefix(current).unwrap_or(path)).to_string()
}

fn excerpt(case: &str) -> String {
    let mut text = String::new();
    for line in case.lines().take(MAX_LINES) {
        let start = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
        let ellipsis = if start.len() < line.len() { " ..." } else { "" };
        text += &format!("  {start}{ellipsis}\n");
    }
    let line_count = case.lines().count();
    if line_count > MAX_LINES {
        text += &format!("  ... {line_count} lines in all\n");
    }
    text
}
