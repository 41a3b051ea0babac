//! The report, for programs. docs/judge.md lists the fields; later releases only add to them.

use serde_json::{Value, json};

use super::{Report, crash_status};
use crate::judging::{Counterexample, Reduction, SetResult};
use crate::solution::Solution;

/// A flood of output is cut to this.
const MAX_OUTPUT_BYTES: usize = 1 << 20;
const STDERR_TAIL_BYTES: usize = 2000;

impl Report<'_> {
    pub fn to_json(&self) -> Value {
        let judgement = self.judgement;
        let solution = self.prepared.solution();
        json!({
            "problem": self.settings.contest.name(),
            "seed": self.settings.seed,
            "verdict": judgement.verdict().name(),
            "score": judgement.score(),
            "max_score": judgement.max_score(),
            "sets": judgement.sets.iter().map(set).collect::<Value>(),
            "notes": judgement.notes,
            "language": self.prepared.language().map(|language| language.name),
            "built": solution.and_then(|solution| solution.program.description.as_ref()),
            "input_from": solution.map(Solution::input_description),
            "answers_from": solution.map(Solution::output_description),
            "compiler_errors": self.compiler_errors().map(String::from_utf8_lossy),
            "hints": self.hints(),
            "is_interrupted": judgement.is_interrupted,
            "counterexample": judgement.counterexample.as_ref().map(|found| self.counterexample(found)),
        })
    }

    fn counterexample(&self, found: &Counterexample) -> Value {
        let attempt = &found.attempt;
        let (stdout, stderr) = (&attempt.run.stdout, &attempt.run.stderr);
        let mismatch = attempt.mismatch.as_ref();
        let kept_stderr = [&stderr.head[..], &stderr.tail].concat();
        let stderr_tail = &kept_stderr[kept_stderr.len().saturating_sub(STDERR_TAIL_BYTES)..];
        let format_fault = mismatch.and_then(|mismatch| mismatch.reason).map(String::from);
        let text = String::from_utf8_lossy;
        json!({
            "set": found.set.number,
            "origin": found.origin,
            "original_cases": found.original_cases,
            "original_bad_cases": found.original_bad_cases,
            "is_minimal": found.reduction == Reduction::Minimal,
            "is_repeatable": found.is_repeatable,
            "needs_earlier_case": found.needs_earlier_case,
            "input": attempt.input,
            "expected": text(&attempt.expected),
            "actual": text(&stdout[..stdout.len().min(MAX_OUTPUT_BYTES)]),
            "first_bad_case": mismatch.map(|mismatch| mismatch.first_case),
            "bad_cases": mismatch.map(|mismatch| mismatch.bad_cases),
            "diagnosis": self.diagnosis(found).or(format_fault),
            "explanation": self.explanation(found),
            "crash": crash_status(found),
            "stderr_head": text(&stderr.head),
            "stderr_tail": text(stderr_tail),
            "repeat": self.repeat,
        })
    }
}

fn set(result: &SetResult) -> Value {
    json!({
        "set": result.set.number,
        "points": result.set.points,
        "verdict": result.verdict.name(),
        "files": result.files,
        "cases": result.cases,
        "slowest_seconds": result.slowest.as_secs_f64(),
        "slowest_cpu_seconds": result.slowest_cpu.as_secs_f64(),
        "peak_memory_bytes": result.memory.bytes,
        "peak_memory_is_upper_bound": result.memory.is_upper_bound,
    })
}
