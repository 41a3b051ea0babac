//! `test`: runs a solution on many files, and reports on the one that best shows its fault.

mod attempt;
pub mod data;
mod plan;
pub(crate) mod shrink;
pub(crate) mod verdict;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gcj_io::{Progress, escape_path};

use self::attempt::{Attempt, Solution};
use self::plan::Planned;
use self::shrink::{Shrinking, shrink};
use crate::cli::Outcome;
pub(crate) use crate::cli::arguments::Arguments;
use crate::contests::{self, TestSet};
use crate::judging::verdict::Verdict;
use crate::process::{self, PeakMemory};

/// How a solution did on one test set.
pub(crate) struct Tally {
    pub set: TestSet,
    pub verdict: Verdict,
    pub files: usize,
    pub cases: usize,
    pub slowest: Duration,
    pub memory: PeakMemory,
}

pub(crate) struct Counterexample {
    pub set: TestSet,
    /// The file that failed first.
    pub origin: String,
    pub attempt: Attempt,
    pub shrinking: Shrinking,
}

pub(crate) struct Report<'a> {
    pub invocation: &'a str,
    pub arguments: &'a Arguments,
    pub tallies: Vec<Tally>,
    pub counterexample: Option<Counterexample>,
    pub notes: Vec<String>,
}

pub(crate) fn run(invocation: &str, arguments: &Arguments) -> Result<Outcome> {
    let contest = arguments.problem;
    let sets = match arguments.set {
        Some(number) => vec![contests::set(contest, number)?],
        None => contest.sets(),
    };
    if let Some(folder) = &arguments.save {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", escape_path(folder)))?;
    }
    let tally = |&set| Tally {
        set,
        verdict: Verdict::Accepted,
        files: 0,
        cases: 0,
        slowest: Duration::ZERO,
        memory: PeakMemory::default(),
    };
    let notes = process::UNENFORCED.map(String::from).into_iter().collect();
    let mut report = Report {
        invocation,
        arguments,
        tallies: sets.iter().map(tally).collect(),
        counterexample: None,
        notes,
    };
    let files = plan::files(arguments, &sets, &mut report.notes)?;

    let progress = Progress::on_stderr();
    let solution = Solution { contest, arguments };
    let failures = report.search(&solution, files, &progress)?;

    let is_in_doubt = |tally: &Tally| {
        tally.memory.is_upper_bound && tally.memory.bytes > arguments.memory_bytes()
    };
    if report.tallies.iter().any(is_in_doubt) {
        report.notes.push("a short run can pass so small a memory limit unnoticed".to_owned());
    }

    // A fault that can be shrunk teaches more than a limit that was passed.
    let most_telling = failures
        .into_iter()
        .min_by_key(|found| (!shrink::applies_to(found.attempt.verdict), found.set.number));
    if let Some(mut found) = most_telling {
        found.shrinking =
            shrink(&solution, found.set, &mut found.attempt, arguments.budget / 2, &progress)?;
        // The shrunk input may be legal in a set whose own files missed the fault.
        for tally in report.tallies.iter_mut().filter(|tally| tally.verdict == Verdict::Accepted) {
            if contest.is_legal(&found.attempt.cases, tally.set) {
                tally.verdict = found.attempt.verdict;
                report.notes.push(format!(
                    "set {} passed its own files, but allows the input below",
                    tally.set.number
                ));
            }
        }
        arguments.save.iter().try_for_each(|folder| save(folder, &found.attempt))?;
        report.counterexample = Some(found);
    }
    let text = if arguments.json { report.to_json() } else { report.to_text() };
    Ok(Outcome { text, is_accepted: report.counterexample.is_none() })
}

impl Report<'_> {
    /// Runs files until each set has failed one, or the files or the budget run out.
    fn search(
        &mut self,
        solution: &Solution,
        files: Vec<Planned>,
        progress: &Progress,
    ) -> Result<Vec<Counterexample>> {
        let (started, total) = (Instant::now(), files.len());
        let (mut failures, mut unrun) = (Vec::new(), 0);
        for (file, number) in files.into_iter().zip(1..) {
            let is_open =
                |tally: &&mut Tally| tally.set == file.set && tally.verdict == Verdict::Accepted;
            let Some(tally) = self.tallies.iter_mut().find(is_open) else { continue };
            if !file.is_required && started.elapsed() > self.arguments.budget {
                unrun += 1;
                continue;
            }
            progress.describe(format_args!(
                "file {number} of {total}: set {}, {}",
                file.set.number, file.origin
            ));
            let attempt =
                solution.attempt(file.source.load(solution.contest)?, self.arguments.time_limit)?;
            tally.verdict = attempt.verdict;
            tally.files += 1;
            tally.cases += attempt.cases.len();
            tally.slowest = tally.slowest.max(attempt.run.time);
            tally.memory = tally.memory.max(attempt.run.memory);
            if attempt.verdict != Verdict::Accepted {
                failures.push(Counterexample {
                    set: file.set,
                    origin: file.origin,
                    attempt,
                    shrinking: Shrinking::NotTried,
                });
            }
        }
        self.notes.extend((unrun > 0).then(|| {
            format!("the budget ran out before {unrun} of {total} files; --budget raises it")
        }));
        Ok(failures)
    }

    /// Points won, and points on offer.
    pub fn score(&self) -> (u32, u32) {
        let won = self.tallies.iter().filter(|tally| tally.verdict == Verdict::Accepted);
        (
            won.map(|tally| tally.set.points).sum(),
            self.tallies.iter().map(|tally| tally.set.points).sum(),
        )
    }
}

fn save(folder: &Path, attempt: &Attempt) -> Result<()> {
    for (name, text) in
        [("counterexample.in", attempt.input.as_bytes()), ("counterexample.ans", &attempt.expected)]
    {
        let path = folder.join(name);
        fs::write(&path, text).with_context(|| format!("cannot write {}", escape_path(&path)))?;
    }
    Ok(())
}
