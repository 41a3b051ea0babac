//! Gives the report on one solution as JSON. docs/judge-reference.md lists the fields, and later releases
//! only add to them.

use gcj_runner::Solution;
use serde::Serialize;

use super::facts::{Report, crash_status};
use crate::judging::{Counterexample, Reduction, SetResult};

/// The field `actual` holds at most this much of the program's output.
const MAX_OUTPUT_BYTES: usize = 1 << 20;
const STDERR_TAIL_BYTES: usize = 2000;

#[derive(Serialize)]
pub struct ReportJson {
    problem: &'static str,
    seed: u64,
    verdict: &'static str,
    score: u32,
    max_score: u32,
    sets: Vec<SetJson>,
    notes: Vec<String>,
    language: Option<&'static str>,
    built: Option<String>,
    input_from: Option<String>,
    answers_from: Option<String>,
    compiler_errors: Option<String>,
    hints: Vec<String>,
    is_interrupted: bool,
    counterexample: Option<CounterexampleJson>,
}

#[derive(Serialize)]
struct SetJson {
    set: usize,
    points: u32,
    verdict: &'static str,
    files: usize,
    cases: usize,
    slowest_seconds: f64,
    slowest_cpu_seconds: f64,
    peak_memory_bytes: u64,
    peak_memory_is_upper_bound: bool,
}

#[derive(Serialize)]
struct CounterexampleJson {
    set: usize,
    origin: String,
    original_cases: usize,
    original_bad_cases: Option<usize>,
    is_minimal: bool,
    is_repeatable: Option<bool>,
    needs_earlier_case: bool,
    input: String,
    expected: String,
    actual: String,
    first_bad_case: Option<usize>,
    bad_cases: Option<usize>,
    diagnosis: Option<String>,
    explanation: Option<String>,
    crash: Option<String>,
    stderr_head: String,
    stderr_tail: String,
    repeat: String,
}

/// Writes one indented object, and a line end.
pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("every key is a string") + "\n"
}

impl Report<'_> {
    pub fn to_json(&self) -> ReportJson {
        let judgement = self.judgement;
        let solution = self.prepared.solution();
        ReportJson {
            problem: self.settings.problem.name(),
            seed: self.settings.seed,
            verdict: judgement.verdict().name(),
            score: judgement.score(),
            max_score: judgement.max_score(),
            sets: judgement.sets.iter().map(set).collect(),
            notes: judgement.notes.clone(),
            language: self.prepared.language().map(|language| language.name()),
            built: solution.and_then(|solution| solution.program.description.clone()),
            input_from: solution.map(Solution::input_description),
            answers_from: solution.map(|solution| solution.answers_place.to_string()),
            compiler_errors: self.compiler_errors().map(text),
            hints: judgement.counterexample().map(|found| self.hints(found)).unwrap_or_default(),
            is_interrupted: judgement.is_interrupted,
            counterexample: judgement.counterexample().map(|found| self.counterexample(found)),
        }
    }

    fn counterexample(&self, found: &Counterexample) -> CounterexampleJson {
        let attempt = &found.attempt;
        let (stdout, stderr) = (&attempt.run.stdout, &attempt.run.stderr);
        let mismatch = attempt.mismatch.as_ref();
        let kept_stderr = [&stderr.head[..], &stderr.tail].concat();
        let stderr_tail = &kept_stderr[kept_stderr.len().saturating_sub(STDERR_TAIL_BYTES)..];
        let format_fault = mismatch.and_then(|mismatch| mismatch.reason).map(String::from);
        CounterexampleJson {
            set: found.set.number,
            origin: found.origin.clone(),
            original_cases: found.original_cases,
            original_bad_cases: found.original_bad_cases,
            is_minimal: found.reduction == Reduction::Minimal,
            is_repeatable: found.is_repeatable,
            needs_earlier_case: found.needs_earlier_case,
            input: attempt.file.input.clone(),
            expected: text(&attempt.file.expected),
            actual: text(&stdout[..stdout.len().min(MAX_OUTPUT_BYTES)]),
            first_bad_case: mismatch.map(|mismatch| mismatch.first_case),
            bad_cases: mismatch.map(|mismatch| mismatch.bad_cases),
            diagnosis: self.diagnosis(found).or(format_fault),
            explanation: self.explanation(found),
            crash: crash_status(found),
            stderr_head: text(&stderr.head),
            stderr_tail: text(stderr_tail),
            repeat: (self.repeat)(found.set),
        }
    }
}

fn set(result: &SetResult) -> SetJson {
    SetJson {
        set: result.set.number,
        points: result.set.score(),
        verdict: result.verdict.name(),
        files: result.files,
        cases: result.cases,
        slowest_seconds: result.slowest.as_secs_f64(),
        slowest_cpu_seconds: result.slowest_cpu.as_secs_f64(),
        peak_memory_bytes: result.memory.bytes,
        peak_memory_is_upper_bound: result.memory.is_upper_bound,
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
