//! `cargo xtask verify`: runs the real programs on files whose answers are known.

mod arguments;
mod failure;
mod job;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gcj_io::text::{Escaped, counted};
use gcj_problems::Solver;
use gcj_testkit::test_files::{self, TestFile};

pub use self::arguments::{Arguments, command};
use self::failure::Failure;
use self::job::{Job, Runner, Verdict, cases_of};

/// What came of the jobs that share one line of the output.
#[derive(Default)]
struct Tally {
    passed: usize,
    skipped: usize,
    failures: Vec<Failure>,
    cases: usize,
    time: Duration,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let mut out = io::stdout();
    let samples = xtask::workspace_root()?.join("crates");
    let folder = arguments.data.as_ref().unwrap_or(&samples);
    let solvers = gcj_problems::solvers();
    let names = gcj_problems::NAMES;
    let only_asked =
        names.iter().map(|names| names.name).find(|name| arguments.problems == [*name]);
    let listing = test_files::find(folder, names, only_asked)?;
    let name_of = |path: &Path| Escaped(path.strip_prefix(folder).unwrap_or(path)).to_string();

    let (mut jobs, mut passed, mut failed, mut skipped, mut left_out) = (Vec::new(), 0, 0, 0, 0);
    for (path, reason) in &listing.unreadable {
        skipped += 1;
        writeln!(out, "skipped  {}: {reason}", name_of(path))?;
    }
    for file in listing.inputs.iter().filter(|file| file.is_surely_a_test) {
        match jobs_for(file, &solvers, arguments) {
            Ok(mut more) => {
                if arguments.is_plain() {
                    left_out += leave_out_slow_jobs(&mut more, arguments.time_limit)?;
                }
                jobs.extend(more);
            }
            Err(reason) => {
                skipped += 1;
                writeln!(out, "skipped  {}: {reason}", name_of(&file.input))?;
            }
        }
    }
    ensure!(!jobs.is_empty(), "found nothing to run under {}", Escaped(folder));
    let programs = xtask::build_release(jobs.iter().map(Job::problem).collect::<BTreeSet<_>>())?;

    // The samples get one line for each problem and method, so that they fit on one screen.
    let share_a_line = |a: &Job, b: &Job| {
        arguments.data.is_none() && (a.problem(), a.method.name) == (b.problem(), b.method.name)
    };
    if arguments.data.is_none() {
        jobs.sort_by_key(|job| {
            let place = job.solver.methods.iter().position(|it| it.name == job.method.name);
            (job.problem(), place)
        });
    }
    for group in jobs.chunk_by(share_a_line) {
        let tally = run_group(group, &programs, arguments)?;
        let files = match group {
            [job] => name_of(job.input),
            _ => format!("{} samples", group.len()),
        };
        write!(out, "{}", describe(group, &files, &tally))?;
        passed += tally.passed;
        failed += tally.failures.len();
        skipped += tally.skipped;
    }
    if left_out > 0 {
        let runs = counted(left_out, "run");
        writeln!(
            out,
            "left out: {runs} of slow methods on large samples; \
             `cargo xtask verify --method all` runs them too"
        )?;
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
        None if arguments.data.is_some() => methods.truncate(1),
        None | Some("all") => {}
        Some(name) => {
            methods.retain(|method| method.name == name);
            if methods.is_empty() {
                return Err(format!("{problem} has no method `{}`", Escaped(&name)));
            }
        }
    }
    Ok(methods
        .into_iter()
        .map(|method| Job { solver, method, input: &file.input, answers })
        .collect())
}

/// Takes the jobs of one file, and drops those whose method is slow on one of its cases. The size
/// of the cases decides, not the clock, so a method that loops cannot pass for a slow one.
/// Returns how many were dropped.
fn leave_out_slow_jobs(jobs: &mut Vec<Job>, time_limit: Duration) -> Result<usize> {
    let Some(first) = jobs.first() else { return Ok(0) };
    let cases = cases_of(first.solver, first.input, time_limit)?;
    let count_before = jobs.len();
    jobs.retain(|job| cases.iter().all(|case| case.size <= job.method.quick_size));
    Ok(count_before - jobs.len())
}

/// `programs` is the folder that holds the solvers.
fn run_group(jobs: &[Job], programs: &Path, arguments: &Arguments) -> Result<Tally> {
    let runner = Runner { programs, time_limit: arguments.time_limit };
    let mut tally = Tally::default();
    for (index, job) in jobs.iter().enumerate() {
        let expected = job.expected()?;
        let started = Instant::now();
        let verdict = job.run(runner, &expected)?;
        tally.time += started.elapsed();
        tally.cases += expected.split_inclusive(|&byte| byte == b'\n').count();
        match verdict {
            Verdict::Passed => tally.passed += 1,
            Verdict::OutOfReach if arguments.is_plain() => {
                let message = "the method calls this out of reach, but it is within its quick_size";
                tally.failures.push(failure::of_whole_file(job, message)?);
            }
            Verdict::OutOfReach => tally.skipped += 1,
            Verdict::WrongOutput(output) => {
                tally.failures.push(failure::of_output(job, runner, &expected, &output)?);
            }
            Verdict::Crashed(message) => {
                tally.failures.push(failure::of_whole_file(job, &message)?)
            }
            Verdict::TimeLimit => {
                tally.failures.push(failure::of_time_out(job, runner)?);
                // A method that loops would make us wait as long again for each of its other files.
                tally.skipped += jobs.len() - index - 1;
                break;
            }
        }
    }
    Ok(tally)
}

/// A group's line, and under it the plainest of its failures: one fault often fails many files.
fn describe(group: &[Job], files: &str, tally: &Tally) -> String {
    let failed = tally.failures.len();
    let word = match (failed, tally.passed) {
        (0, 0) => "skipped",
        (0, _) => "ok",
        _ => "FAILED",
    };
    let remark = match (group.len(), failed, tally.skipped) {
        (1, _, 1) => ": out of this method's reach".to_owned(),
        (1, _, _) | (_, 0, 0) => String::new(),
        (_, 0, skipped) => format!(", {skipped} of them out of this method's reach"),
        (_, _, 0) => format!(", of which {failed} failed"),
        (_, _, skipped) => format!(", of which {failed} failed and {skipped} were skipped"),
    };
    let (problem, method, cases) = (group[0].problem(), group[0].method.name, tally.cases);
    let milliseconds = tally.time.as_secs_f64() * 1000.0;
    let mut text = format!(
        "{word:8} {problem:11} {method:9} {cases:5} cases {milliseconds:8.1} ms  {files}{remark}\n"
    );
    let plainest = tally.failures.iter().min_by_key(|failure| (failure.kind, failure.input_bytes));
    if let Some(plainest) = plainest {
        for line in plainest.text.lines() {
            text += &format!("    {line}\n");
        }
    }
    text
}
