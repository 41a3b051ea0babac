//! `cargo xtask verify`: runs the real programs on files whose answers are known.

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
use gcj_testkit::{Strictness, compare};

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
    problem: &'static str,
    method: &'static str,
    input: &'a Path,
    answers: &'a Path,
}

enum Verdict {
    Passed,
    Failed(String),
    OutOfReach,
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
    let programs =
        xtask::build_release(jobs.iter().map(|job| job.problem).collect::<BTreeSet<_>>())?;

    for job in &jobs {
        let expected = with_lf(&test_files::read(job.answers)?);
        let (verdict, time) = run_job(job, &programs.join(job.problem), &expected)?;
        let (word, tally, remark) = match &verdict {
            Verdict::Passed => ("ok", &mut passed, String::new()),
            Verdict::Failed(why) => {
                ("FAILED", &mut failed, format!("\n{why}").replace('\n', "\n    "))
            }
            Verdict::OutOfReach => ("skipped", &mut skipped, ": out of this method's reach".into()),
        };
        *tally += 1;
        let cases = expected.split_inclusive(|&byte| byte == b'\n').count();
        let (Job { problem, method, .. }, milliseconds) = (job, time.as_secs_f64() * 1000.0);
        let file = name_of(job.input);
        writeln!(
            out,
            "{word:8} {problem:11} {method:9} {cases:5} cases {milliseconds:8.1} ms  {file}{remark}"
        )?;
    }
    writeln!(out, "verify: {passed} passed, {failed} failed, {skipped} skipped")?;
    Ok(if failed == 0 && passed > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The runs that `file` calls for, or why it has none.
fn jobs_for<'a>(
    file: &'a TestFile,
    solvers: &[Solver],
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
        .map(|method| Job { problem, method, input: &file.input, answers })
        .collect())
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
        Verdict::Failed(format!("{}\n{}", output.status, stderr.trim_end()))
    } else if is_out_of_reach && expected.starts_with(&output.stdout) {
        // The answers that came before the case out of reach are right.
        Verdict::OutOfReach
    } else if let Some(mismatch) = compare(expected, &output.stdout, Strictness::Bytes) {
        Verdict::Failed(mismatch.to_string())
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
