//! `cargo xtask verify`: runs the real programs on files whose answers are known.

mod wrong_case;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, value_parser};
use gcj_io::internal::{escape, escape_path};
use gcj_testkit::naming::Names;
use gcj_testkit::test_files::{self, TestFile};
use gcj_testkit::{Mismatch, Strictness, compare};

use crate::solvers::{self, Solver};

const BEYOND_REACH: i32 = 3;

pub struct Arguments {
    problems: Vec<String>,
    data: Option<PathBuf>,
    method: Option<String>,
}

pub fn command() -> clap::Command {
    let names = solvers::all().into_iter().map(|solver| solver.names.name);
    clap::Command::new("verify")
        .about("Run the release solvers on test files, and compare their output byte for byte")
        .args([
            Arg::new("PROBLEM").action(clap::ArgAction::Append).value_parser(PossibleValuesParser::new(names)).help(
                "Only these problems. If just one is given, files whose path names no problem are for it",
            ),
            Arg::new("data").long("data").value_name("DIR").value_parser(value_parser!(PathBuf)).help(
                "Instead of the samples, run the pairs under DIR: NAME.in with NAME.ans or NAME.out, \
                 and *_input.txt with *_output.txt",
            ),
            Arg::new("method").long("method").value_name("NAME").help(
                "Run this method, or every one with `all`, instead of each problem's default",
            ),
        ])
}

impl Arguments {
    pub fn new(matches: &ArgMatches) -> Self {
        Self {
            problems: matches.get_many("PROBLEM").unwrap_or_default().cloned().collect(),
            data: matches.get_one("data").cloned(),
            method: matches.get_one("method").cloned(),
        }
    }
}

/// One run of one program.
struct Job<'a> {
    solver: &'a Solver,
    method: &'static str,
    input: &'a Path,
    answers: &'a Path,
}

impl Job<'_> {
    fn problem(&self) -> &'static str {
        self.solver.names.name
    }
}

enum Verdict {
    Passed,
    WrongOutput(Mismatch),
    /// The solver ended with an error. This holds its exit status and its message.
    Crashed(String),
    OutOfReach,
}

/// What came of the jobs that share one line of the output.
#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
    cases: usize,
    time: Duration,
    /// The text that describes the first failure. It is empty if there was none.
    first_failure: String,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let mut out = io::stdout();
    let samples = xtask::workspace_root()?.join("crates");
    let folder = arguments.data.as_ref().unwrap_or(&samples);
    let solvers = solvers::all();
    let names: Vec<Names> = solvers.iter().map(|solver| solver.names).collect();
    let only_asked =
        names.iter().map(|names| names.name).find(|name| arguments.problems == [*name]);
    let listing = test_files::find(folder, &names, only_asked)?;
    let name_of = |path: &Path| escape_path(path.strip_prefix(folder).unwrap_or(path));

    let (mut jobs, mut passed, mut failed, mut skipped) = (Vec::new(), 0, 0, 0);
    for (path, reason) in &listing.unreadable {
        skipped += 1;
        writeln!(out, "skipped  {}: {reason}", name_of(path))?;
    }
    for file in listing.inputs.iter().filter(|file| file.is_surely_a_test) {
        match jobs_for(file, &solvers, arguments) {
            Ok(more) => jobs.extend(more),
            Err(reason) => {
                skipped += 1;
                writeln!(out, "skipped  {}: {reason}", name_of(&file.input))?;
            }
        }
    }
    ensure!(!jobs.is_empty(), "found nothing to run under {}", escape_path(folder));
    let programs = xtask::build_release(jobs.iter().map(Job::problem).collect::<BTreeSet<_>>())?;

    // The samples get one line for each problem and method, so that they fit on one screen.
    let share_a_line = |a: &Job, b: &Job| {
        arguments.data.is_none() && (a.problem(), a.method) == (b.problem(), b.method)
    };
    if arguments.data.is_none() {
        jobs.sort_by_key(|job| (job.problem(), job.method));
    }
    for group in jobs.chunk_by(share_a_line) {
        let tally = run_group(group, &programs)?;
        let word = match tally {
            Tally { failed: 1.., .. } => "FAILED",
            Tally { passed: 0, .. } => "skipped",
            _ => "ok",
        };
        let files = match group {
            [job] => name_of(job.input),
            _ => format!("{} samples", group.len()),
        };
        let remark = match (group.len(), tally.failed, tally.skipped) {
            (1, _, 1) => ": out of this method's reach".to_owned(),
            (1, _, _) | (_, 0, 0) => String::new(),
            (_, 0, skipped) => format!(", {skipped} of them out of this method's reach"),
            (_, failed, _) => format!(", of which {failed} failed"),
        };
        let (problem, method, cases) = (group[0].problem(), group[0].method, tally.cases);
        let milliseconds = tally.time.as_secs_f64() * 1000.0;
        writeln!(
            out,
            "{word:8} {problem:11} {method:9} {cases:5} cases {milliseconds:8.1} ms  {files}{remark}"
        )?;
        for line in tally.first_failure.lines() {
            writeln!(out, "    {line}")?;
        }
        passed += tally.passed;
        failed += tally.failed;
        skipped += tally.skipped;
    }
    writeln!(out, "verify: {passed} passed, {failed} failed, {skipped} skipped")?;
    Ok(if failed == 0 && passed > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The runs that `file` calls for, or why it has none.
fn jobs_for<'a>(
    file: &'a TestFile,
    solvers: &'a [Solver],
    arguments: &Arguments,
) -> Result<Vec<Job<'a>>, String> {
    let solver = solvers.iter().find(|solver| file.problem == Some(solver.names.name));
    let solver = solver.ok_or("its path names no problem; give one PROBLEM")?;
    let problem = solver.names.name;
    if !arguments.problems.is_empty() && arguments.problems.iter().all(|asked| asked != problem) {
        // Nobody needs telling that the other problems' samples were left out.
        return if arguments.data.is_some() {
            Err(format!("it is for {problem}"))
        } else {
            Ok(Vec::new())
        };
    }
    let answers = file.answers.as_deref().ok_or("no file of answers lies beside it")?;
    let mut methods = solver.methods.clone();
    match arguments.method.as_deref() {
        None => methods.truncate(1),
        Some("all") => {}
        Some(name) if methods.contains(&name) => methods.retain(|&method| method == name),
        Some(name) => return Err(format!("{problem} has no method `{}`", escape(name.as_bytes()))),
    }
    Ok(methods
        .into_iter()
        .map(|method| Job { solver, method, input: &file.input, answers })
        .collect())
}

/// `programs` is the folder that holds the solvers.
fn run_group(jobs: &[Job], programs: &Path) -> Result<Tally> {
    let mut tally = Tally::default();
    for job in jobs {
        let expected = with_lf(&test_files::read(job.answers)?);
        let (verdict, time) = run_job(job, &programs.join(job.problem()), &expected)?;
        tally.cases += expected.split_inclusive(|&byte| byte == b'\n').count();
        tally.time += time;
        match verdict {
            Verdict::Passed => tally.passed += 1,
            Verdict::OutOfReach => tally.skipped += 1,
            // Only the first failure is described, since one fault often fails many files.
            _ if tally.failed > 0 => tally.failed += 1,
            Verdict::WrongOutput(mismatch) => {
                tally.failed = 1;
                let cases_folder = programs.with_file_name("verify");
                tally.first_failure = wrong_case::describe(job, &mismatch, &cases_folder)?;
            }
            Verdict::Crashed(message) => {
                tally.failed = 1;
                tally.first_failure = format!("{}: {message}", wrong_case::shown_path(job.input));
            }
        }
    }
    Ok(tally)
}

fn run_job(job: &Job, program: &Path, expected: &[u8]) -> Result<(Verdict, Duration)> {
    let mut command = Command::new(program);
    command.args(["--method", job.method, "--"]).arg(job.input);
    let started = Instant::now();
    let output =
        command.output().with_context(|| format!("cannot run {}", escape_path(program)))?;
    let time = started.elapsed();

    let is_out_of_reach = output.status.code() == Some(BEYOND_REACH);
    let verdict = if !output.status.success() && !is_out_of_reach {
        let stderr = String::from_utf8_lossy(&output.stderr);
        Verdict::Crashed(format!("{}\n{}", output.status, stderr.trim_end()))
    } else if is_out_of_reach && expected.starts_with(&output.stdout) {
        // The answers that came before the case out of reach are right.
        Verdict::OutOfReach
    } else if let Some(mismatch) = compare(expected, &output.stdout, Strictness::Bytes) {
        Verdict::WrongOutput(mismatch)
    } else {
        Verdict::Passed
    };
    Ok((verdict, time))
}

/// Git for Windows checks text files out with CRLF, and the answers in them are no less right.
fn with_lf(text: &[u8]) -> Vec<u8> {
    let mut result = Vec::new();
    for &byte in text {
        if byte == b'\n' && result.last() == Some(&b'\r') {
            result.pop();
        }
        result.push(byte);
    }
    result
}
