//! Runs the planned files until each set has failed one, or the files or the budget run out.
//!
//! Files may run side by side, but their results are taken in the order of the plan. So the failure
//! that counts is always the earliest, and the judgement is the same for any number of jobs.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use gcj_runner::process::{self, Interrupted};
use gcj_testkit::testdata::TestSet;

use super::attempt::{Attempt, Judge};
use super::counterexample::Failure;
use super::judgement::{Judgement, SetResult};
use super::parallel::in_parallel;
use super::plan::{Plan, PlannedFile};
use super::verdict::Verdict;

/// What happened to one planned file.
enum FileResult {
    Ran(Box<Attempt>),
    OverBudget,
    /// The run was stopped by Ctrl-C, or because an earlier file of its set failed.
    Stopped,
    Error(anyhow::Error),
}

/// What the search has found so far.
#[derive(Default)]
struct Findings {
    /// These results wait for those of earlier files. The key is the file's index in the plan.
    waiting: BTreeMap<usize, FileResult>,
    next_index: usize,
    error: Option<anyhow::Error>,
    sets: Vec<SetResult>,
    failures: Vec<Failure>,
    fastest_pass: Option<Duration>,
    was_letter_case_forgiven: bool,
    files_over_budget: usize,
    is_interrupted: bool,
    is_final: bool,
}

impl Judge<'_> {
    /// Unless `is_final`, another search may overrule this one, so it announces no failure.
    pub(super) fn search(&self, plan: &Plan, is_final: bool) -> Result<(Judgement, Vec<Failure>)> {
        let deadline = Instant::now() + self.settings.budget;
        let findings = Mutex::new(Findings { is_final, ..Findings::new(plan) });
        let cancels: Vec<AtomicBool> = plan.files.iter().map(|_| AtomicBool::new(false)).collect();
        in_parallel(self.settings.jobs, plan.files.len(), |index| {
            let judge = Judge { cancel: Some(&cancels[index]), ..*self };
            let file_result = judge.run_file(plan, index, deadline);
            for (later, cancel) in plan.files.iter().zip(&cancels).skip(index + 1) {
                let is_needless = match &file_result {
                    FileResult::Ran(attempt) => {
                        attempt.verdict != Verdict::Accepted && later.set == plan.files[index].set
                    }
                    FileResult::Error(_) => true,
                    FileResult::OverBudget | FileResult::Stopped => break,
                };
                cancel.fetch_or(is_needless, Relaxed);
            }
            findings.lock().expect("no thread panics with the lock").add(
                plan,
                index,
                file_result,
                self,
            );
        })?;

        let mut findings = findings.into_inner().expect("no thread panics with the lock");
        if let Some(error) = findings.error.take() {
            return Err(error);
        }
        let notes = self.notes(plan, &findings);
        let Findings { sets, failures, is_interrupted, .. } = findings;
        Ok((Judgement { sets, counterexamples: Vec::new(), notes, is_interrupted }, failures))
    }

    fn run_file(&self, plan: &Plan, index: usize, deadline: Instant) -> FileResult {
        let file = &plan.files[index];
        if process::is_interrupted() || self.cancel.is_some_and(|flag| flag.load(Relaxed)) {
            return FileResult::Stopped;
        }
        if !file.is_required() && Instant::now() > deadline {
            return FileResult::OverBudget;
        }
        let (number, total, set) = (index + 1, plan.files.len(), file.set.number);
        self.observer
            .working_on(&format!("file {number} of {total}: set {set}, {}", file.origin()));
        let attempt = file.load(self.settings).and_then(|file| self.attempt(file));
        match attempt.and_then(|attempt| self.unless_sandbox_is_to_blame(attempt)) {
            Ok(attempt) => FileResult::Ran(Box::new(attempt)),
            Err(error) if error.is::<Interrupted>() => FileResult::Stopped,
            Err(error) => FileResult::Error(error),
        }
    }

    fn notes(&self, plan: &Plan, findings: &Findings) -> Vec<String> {
        let mut notes = [&self.solution.program.notes[..], &plan.notes].concat();
        if let Some(unenforced) = process::UNENFORCED {
            notes.push(unenforced.to_owned());
        }
        if findings.files_over_budget > 0 {
            notes.push(format!(
                "there was no time to run {} of the {} files; to run them all, add a larger time, such as --budget 600",
                findings.files_over_budget,
                plan.files.len()
            ));
        }
        if findings.was_letter_case_forgiven {
            notes.push(LETTER_CASE_NOTE.to_owned());
        }
        let is_in_doubt = |result: &SetResult| {
            result.memory.is_upper_bound && result.memory.bytes > self.settings.memory_bytes
        };
        if findings.sets.iter().any(is_in_doubt) {
            notes.push("the memory limit is very small, so the judge may miss that a short run goes over it".to_owned());
        }
        notes
    }
}

pub const LETTER_CASE_NOTE: &str = "your answers differ from ours in upper and lower case; this judge accepts that without \
     --exact, but other judges may reject it";

impl Findings {
    fn new(plan: &Plan) -> Self {
        let sets = plan.sets.iter().map(|&set| SetResult::new(set, Verdict::Accepted)).collect();
        Self { sets, ..Self::default() }
    }

    /// Stores one result, and then records every stored result that no earlier file is missing for.
    fn add(&mut self, plan: &Plan, index: usize, file_result: FileResult, judge: &Judge) {
        self.waiting.insert(index, file_result);
        while let Some(file_result) = self.waiting.remove(&self.next_index) {
            let file = &plan.files[self.next_index];
            self.next_index += 1;
            let is_set_open = self.result_of(file.set).verdict == Verdict::Accepted;
            match file_result {
                FileResult::Error(error) => {
                    self.error.get_or_insert(error);
                }
                _ if !is_set_open => {}
                FileResult::Ran(attempt) => {
                    if attempt.verdict != Verdict::Accepted && self.is_final {
                        judge.observer.found(file.set);
                    }
                    self.record(file, *attempt);
                }
                FileResult::OverBudget => self.files_over_budget += 1,
                FileResult::Stopped => {
                    self.is_interrupted = true;
                    self.result_of(file.set).verdict = Verdict::Interrupted;
                }
            }
        }
    }

    fn result_of(&mut self, set: TestSet) -> &mut SetResult {
        let result = self.sets.iter_mut().find(|result| result.set == set);
        result.expect("every planned file is of a planned set")
    }

    /// Adds a run to its set's result.
    fn record(&mut self, file: &PlannedFile, attempt: Attempt) {
        let run = &attempt.run;
        let result = self.result_of(file.set);
        result.verdict = attempt.verdict;
        result.files += 1;
        result.cases += attempt.file.cases.len();
        result.slowest = result.slowest.max(run.time);
        result.slowest_cpu = result.slowest_cpu.max(run.cpu_time);
        result.memory = result.memory.max(run.memory);

        if attempt.verdict == Verdict::Accepted {
            self.fastest_pass = Some(run.time.min(self.fastest_pass.unwrap_or(Duration::MAX)));
            self.was_letter_case_forgiven |= attempt.was_letter_case_forgiven;
            return;
        }
        let (set, origin, fastest_pass) = (file.set, file.origin(), self.fastest_pass);
        self.failures.push(Failure { set, origin, about: file.about(), attempt, fastest_pass });
    }
}
