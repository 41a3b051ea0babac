//! Runs the planned files until each set has failed one, or the files or the budget run out.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::plan::{Plan, PlannedFile};
use super::{Attempt, Judge, Judgement, SetResult, Verdict};
use crate::contests::TestSet;
use crate::process::{self, Interrupted, PeakMemory};

/// The first file that a solution failed in one set.
pub(crate) struct Failure {
    pub set: TestSet,
    /// What to call the file.
    pub origin: String,
    pub attempt: Attempt,
    /// How long the quickest accepted run had taken, if there was one.
    pub fastest_pass: Option<Duration>,
}

/// What the search has found so far.
struct Findings {
    sets: Vec<SetResult>,
    failures: Vec<Failure>,
    fastest_pass: Option<Duration>,
    was_letter_case_forgiven: bool,
    files_over_budget: usize,
    is_interrupted: bool,
}

impl Judge<'_> {
    pub(super) fn search(&self, plan: &Plan) -> Result<(Judgement, Vec<Failure>)> {
        let started = Instant::now();
        let mut findings = Findings::new(plan);
        for (index, file) in plan.files.iter().enumerate() {
            if findings.result_of(file.set).verdict != Verdict::Accepted {
                continue;
            }
            if !file.is_required() && started.elapsed() > self.settings.budget {
                findings.files_over_budget += 1;
                continue;
            }
            let (number, total, set) = (index + 1, plan.files.len(), file.set.number);
            self.observer
                .working_on(&format!("file {number} of {total}: set {set}, {}", file.origin()));
            match self.attempt(file.load(self.settings)?) {
                Ok(attempt) => {
                    if let Some(failure) = findings.record(file, attempt) {
                        self.observer.found(failure);
                    }
                }
                Err(error) if error.is::<Interrupted>() => {
                    findings.is_interrupted = true;
                    findings.result_of(file.set).verdict = Verdict::Interrupted;
                }
                Err(error) => return Err(error),
            }
        }
        let notes = self.notes(plan, &findings);
        let Findings { sets, failures, is_interrupted, .. } = findings;
        Ok((Judgement { sets, counterexample: None, notes, is_interrupted }, failures))
    }

    fn notes(&self, plan: &Plan, findings: &Findings) -> Vec<String> {
        let mut notes = plan.notes.clone();
        if let Some(unenforced) = process::UNENFORCED {
            notes.push(unenforced.to_owned());
        }
        if findings.files_over_budget > 0 {
            notes.push(format!(
                "the budget ran out before {} of {} files; --budget raises it",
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
            notes.push("a short run can pass so small a memory limit unnoticed".to_owned());
        }
        notes
    }
}

pub(crate) const LETTER_CASE_NOTE: &str = "upper and lower case differ from our answers; \
    that is forgiven without --exact, but other judges may mind";

impl Findings {
    fn new(plan: &Plan) -> Self {
        Self {
            sets: plan.sets.iter().map(|&set| SetResult::new(set, Verdict::Accepted)).collect(),
            failures: Vec::new(),
            fastest_pass: None,
            was_letter_case_forgiven: false,
            files_over_budget: 0,
            is_interrupted: false,
        }
    }

    fn result_of(&mut self, set: TestSet) -> &mut SetResult {
        let result = self.sets.iter_mut().find(|result| result.set == set);
        result.expect("every planned file is of a planned set")
    }

    /// Returns the failure, if it is one.
    fn record(&mut self, file: &PlannedFile, attempt: Attempt) -> Option<&Failure> {
        let run = &attempt.run;
        let result = self.result_of(file.set);
        result.verdict = attempt.verdict;
        result.files += 1;
        result.cases += attempt.cases.len();
        result.slowest = result.slowest.max(run.time);
        result.slowest_cpu = result.slowest_cpu.max(run.cpu_time);
        result.memory = result.memory.max(run.memory);

        if attempt.verdict == Verdict::Accepted {
            self.fastest_pass = Some(run.time.min(self.fastest_pass.unwrap_or(Duration::MAX)));
            self.was_letter_case_forgiven |= attempt.was_letter_case_forgiven;
            return None;
        }
        let (set, origin, fastest_pass) = (file.set, file.origin(), self.fastest_pass);
        self.failures.push(Failure { set, origin, attempt, fastest_pass });
        self.failures.last()
    }
}

impl SetResult {
    /// The result before any file has run.
    pub(super) fn new(set: TestSet, verdict: Verdict) -> Self {
        Self {
            set,
            verdict,
            files: 0,
            cases: 0,
            slowest: Duration::ZERO,
            slowest_cpu: Duration::ZERO,
            memory: PeakMemory::default(),
        }
    }
}
