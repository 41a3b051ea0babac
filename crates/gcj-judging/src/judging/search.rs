//! Runs the planned files until each set has failed one, or the files or the budget run out.
//!
//! Files may run side by side, but their results are taken in the order of the plan. So the failure
//! that counts is always the earliest, and the judgement is the same for any number of jobs.
//!
//! A file that runs out of time fails every set in which it is legal at once, so that an endless loop
//! is waited for only once.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use gcj_runner::process::{self, Interrupted};
use gcj_testkit::testdata::{CaseText, TestSet};

use super::attempt::{Attempt, Judge};
use super::counterexample::Failure;
use super::judgement::{Judgement, SetResult};
use super::parallel::in_parallel;
use super::plan::{Plan, PlannedFile};
use super::settings::FileChoice;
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
    judgement: Judgement,
    failures: Vec<Failure>,
    fastest_pass: Option<Duration>,
    was_letter_case_forgiven: bool,
    files_over_budget: usize,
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
            let has_failed = match &file_result {
                FileResult::Ran(attempt) => attempt.verdict != Verdict::Accepted,
                FileResult::Error(_) => true,
                FileResult::OverBudget | FileResult::Stopped => false,
            };
            let mut findings = findings.lock().expect("no thread panics with the lock");
            findings.add(plan, index, file_result, self);
            for (other, file) in plan.files.iter().enumerate() {
                let is_after_failure =
                    has_failed && other > index && file.set == plan.files[index].set;
                if is_after_failure || !findings.is_needed(file.set) {
                    cancels[other].store(true, Relaxed);
                }
            }
        })?;

        let mut findings = findings.into_inner().expect("no thread panics with the lock");
        if let Some(error) = findings.error.take() {
            return Err(error);
        }
        let notes = self.notes(plan, &findings);
        Ok((Judgement { notes, ..findings.judgement }, findings.failures))
    }

    /// Fails every set in which `cases` are legal, even if the solution passed that set's own
    /// files.
    pub(super) fn fail_sets_that_allow(
        &self,
        cases: &[CaseText],
        verdict: Verdict,
        judgement: &mut Judgement,
    ) {
        // With `--only`, the user wants exactly the marks that those files give.
        if matches!(self.settings.files, FileChoice::OnlyStored(_)) {
            return;
        }
        for result in &mut judgement.sets {
            if result.verdict == Verdict::Accepted
                && self.settings.problem.is_legal(cases, result.set)
            {
                result.verdict = verdict;
                judgement.notes.push(format!(
                    "set {} fails too, because the input that failed is also within its limits",
                    result.set.number
                ));
            }
        }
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
        if findings.judgement.sets.iter().any(is_in_doubt) {
            notes.push("the memory limit is very small, so the judge may miss that a short run goes over it".to_owned());
        }
        notes.extend_from_slice(&findings.judgement.notes);
        notes
    }
}

pub const LETTER_CASE_NOTE: &str = "your answers differ from ours in upper and lower case; this judge accepts that without \
     --exact, but other judges may reject it";

impl Findings {
    fn new(plan: &Plan) -> Self {
        let sets = plan.sets.iter().map(|&set| SetResult::new(set, Verdict::Accepted)).collect();
        Self { judgement: Judgement { sets, ..Judgement::default() }, ..Self::default() }
    }

    /// Stores one result, and then records every stored result that no earlier file is missing for.
    fn add(&mut self, plan: &Plan, index: usize, file_result: FileResult, judge: &Judge) {
        self.waiting.insert(index, file_result);
        while let Some(file_result) = self.waiting.remove(&self.next_index) {
            let file = &plan.files[self.next_index];
            self.next_index += 1;
            match file_result {
                // With one job, this file would not have run, so not even its error counts.
                _ if !self.is_needed(file.set) => {}
                FileResult::Error(error) => self.error = Some(error),
                FileResult::Ran(attempt) => {
                    if attempt.verdict != Verdict::Accepted && self.is_final {
                        judge.observer.found(file.set, attempt.verdict);
                    }
                    let (solved, verdict) = (attempt.file.clone(), attempt.verdict);
                    self.record(file, *attempt);
                    if verdict == Verdict::TimeLimit {
                        judge.fail_sets_that_allow(&solved.cases, verdict, &mut self.judgement);
                    }
                }
                FileResult::OverBudget => self.files_over_budget += 1,
                FileResult::Stopped => {
                    self.judgement.is_interrupted = true;
                    self.result_of(file.set).verdict = Verdict::Interrupted;
                }
            }
        }
    }

    /// Whether the set has failed no file so far, and no error has ended the search.
    fn is_needed(&self, set: TestSet) -> bool {
        let mut results = self.judgement.sets.iter();
        self.error.is_none()
            && results.any(|result| result.set == set && result.verdict == Verdict::Accepted)
    }

    fn result_of(&mut self, set: TestSet) -> &mut SetResult {
        let result = self.judgement.sets.iter_mut().find(|result| result.set == set);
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
