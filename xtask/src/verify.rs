//! `cargo xtask verify`: runs the real programs on files whose answers are known.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use gcj_io::internal::{escape, escape_path};
use gcj_judge::contests::{self, Contest};
use gcj_judge::judging::data::{self, DataFile};
use gcj_judge::process::{self, Ending, Limits};
use gcj_judge::{Strictness, compare};

use crate::build;

const TIME_LIMIT: Duration = Duration::from_secs(600);
const BEYOND_REACH: i32 = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// Only these problems. If just one is given, files whose path names no problem are for it
    #[arg(value_name = "PROBLEM", value_parser = contests::parser())]
    problems: Vec<&'static dyn Contest>,
    /// Instead of the samples, run the pairs under DIR: NAME.in with NAME.ans or NAME.out, and
    /// *_input.txt with *_output.txt
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Run this method, or every one with `all`, instead of each problem's default
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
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
    let samples = build::workspace_root()?.join("crates");
    let folder = arguments.data.as_ref().unwrap_or(&samples);
    let assumed = arguments.problems.first().copied().filter(|_| arguments.problems.len() == 1);
    let listing = data::find(folder, assumed)?;
    let name_of = |path: &Path| escape_path(path.strip_prefix(folder).unwrap_or(path));

    let (mut jobs, mut passed, mut failed, mut skipped) = (Vec::new(), 0, 0, 0);
    for (path, reason) in &listing.unreadable {
        skipped += 1;
        writeln!(out, "skipped  {}: {reason}", name_of(path))?;
    }
    for file in listing.inputs.iter().filter(|file| file.is_surely_a_test) {
        match jobs_for(file, arguments) {
            Ok(more) => jobs.extend(more),
            Err(reason) => {
                skipped += 1;
                writeln!(out, "skipped  {}: {reason}", name_of(&file.input))?;
            }
        }
    }
    ensure!(!jobs.is_empty(), "found nothing to run under {}", escape_path(folder));
    let programs = build::release(jobs.iter().map(|job| job.problem).collect::<BTreeSet<_>>())?;

    for job in &jobs {
        let expected = with_lf(&data::read(job.answers)?);
        let (verdict, time) = run_job(job, &programs[job.problem], &expected)?;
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
fn jobs_for<'a>(file: &'a DataFile, arguments: &Arguments) -> Result<Vec<Job<'a>>, String> {
    let contest = file.contest.ok_or("its path names no problem; give one PROBLEM")?;
    let problem = contest.name();
    if !arguments.problems.is_empty()
        && arguments.problems.iter().all(|asked| asked.name() != problem)
    {
        // Nobody needs telling that the other problems' samples were left out.
        return if arguments.data.is_some() {
            Err(format!("it is for {problem}"))
        } else {
            Ok(Vec::new())
        };
    }
    let answers = file.answers.as_deref().ok_or("no file of answers lies beside it")?;
    let mut methods = contest.methods();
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
    let limits =
        Limits { time: TIME_LIMIT, memory: None, output_bytes: 2 * expected.len() + (16 << 20) };
    let command =
        [program.into(), "--method".into(), job.method.into(), "--".into(), job.input.into()];
    let run = process::run(&process::Job::new(&command, b""), &limits)?;
    let differences = |expected| {
        compare(expected, &run.stdout, Strictness::Bytes)
            .map(|how| Verdict::Failed(how.to_string()))
    };
    let verdict = match run.ending {
        Ending::Exited(status) if status.success() => {
            differences(expected).unwrap_or(Verdict::Passed)
        }
        // The answers that came before the case out of reach must still be right.
        Ending::Exited(status) if status.code() == Some(BEYOND_REACH) => {
            if expected.starts_with(&run.stdout) {
                Verdict::OutOfReach
            } else {
                differences(expected).unwrap_or(Verdict::OutOfReach)
            }
        }
        Ending::Exited(status) => Verdict::Failed(format!(
            "{status}\n{}",
            String::from_utf8_lossy(&[run.stderr.head, run.stderr.tail].concat()).trim_end()
        )),
        Ending::TimeLimit => Verdict::Failed(format!("still running after {TIME_LIMIT:?}")),
        Ending::MemoryLimit | Ending::OutputLimit => {
            Verdict::Failed("far more output than expected".into())
        }
    };
    Ok((verdict, run.time))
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
