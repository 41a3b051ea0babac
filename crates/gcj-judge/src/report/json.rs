//! The report, for programs. docs/judge.md lists the fields; later releases only add to them.

use serde_json::{Value, json};

use super::text::crash_status;
use crate::judging::shrink::Shrinking;
use crate::judging::verdict::Verdict;
use crate::judging::{Counterexample, Report, Tally};

impl Report<'_> {
    pub(crate) fn to_json(&self) -> String {
        let (score, max_score) = self.score();
        let verdict =
            self.counterexample.as_ref().map_or(Verdict::Accepted, |found| found.attempt.verdict);
        let report = json!({
            "problem": self.arguments.problem.name(),
            "seed": self.arguments.seed,
            "verdict": verdict.name(),
            "score": score,
            "max_score": max_score,
            "sets": self.tallies.iter().map(set).collect::<Value>(),
            "notes": self.notes,
            "counterexample": self.counterexample.as_ref().map(|found| self.counterexample(found)),
        });
        format!("{report:#}\n")
    }

    fn counterexample(&self, found: &Counterexample) -> Value {
        /// A flood of output is cut to this.
        const MOST_OUTPUT_BYTES: usize = 1 << 20;
        let (attempt, text) = (&found.attempt, String::from_utf8_lossy);
        let stdout = &attempt.run.stdout;
        json!({
            "set": found.set.number,
            "origin": found.origin,
            "is_minimal": found.shrinking == Shrinking::Complete,
            "input": attempt.input,
            "expected": text(&attempt.expected),
            "actual": text(&stdout[..stdout.len().min(MOST_OUTPUT_BYTES)]),
            "first_bad_case": attempt.mismatch.as_ref().map(|mismatch| mismatch.first_case),
            "bad_cases": attempt.mismatch.as_ref().map(|mismatch| mismatch.bad_cases),
            "diagnosis": self.diagnosis(found).or_else(|| attempt.mismatch.as_ref()?.reason.map(String::from)),
            "explanation": self.explanation(found),
            "crash": crash_status(found),
            "stderr_tail": text(&attempt.run.stderr_tail),
            "repeat": self.arguments.repeat_command(self.invocation, found.set),
        })
    }
}

fn set(tally: &Tally) -> Value {
    json!({
        "set": tally.set.number,
        "points": tally.set.points,
        "verdict": tally.verdict.name(),
        "files": tally.files,
        "cases": tally.cases,
        "slowest_seconds": tally.slowest.as_secs_f64(),
        "peak_memory_bytes": tally.memory.bytes,
        "peak_memory_is_upper_bound": tally.memory.is_upper_bound,
    })
}
