//! Guesses at the cause of a failure, for the slips that people often make.

use std::ffi::OsStr;
use std::path::Path;

use gcj_testkit::lines::{answer_lines, label_count, line_count};

use super::Report;
use crate::judging::{Attempt, Counterexample, Reduction, Verdict};
use crate::process::InputUse;
use crate::solution::Place;
use crate::{Strictness, compare};

/// A program that used the CPU for less than one part in so many of its time was waiting.
const IDLE_RATIO: u32 = 5;

impl Report<'_> {
    pub(super) fn hints(&self) -> Vec<String> {
        let Some(found) = &self.judgement.counterexample else { return Vec::new() };
        let Some(solution) = self.prepared.solution() else { return Vec::new() };
        let attempt = &found.attempt;
        let mut hints = Vec::new();
        if found.is_right_as_python_2 {
            hints.push(
                "Python 2 answers this input rightly; if it was written for that, add --language python2"
                    .to_owned(),
            );
        }
        if let Some(rival) = &attempt.rival {
            let mut hint =
                format!("its answers in {} were judged, but {rival} has others", attempt.place);
            if matches!(rival, Place::File(_)) {
                hint += "; if those are meant, name that file with --output-file";
            }
            hints.push(hint);
        }
        hints.extend(about_running(found).into_iter().map(String::from));
        if attempt.run.input == InputUse::Unread {
            hints.push(format!(
                "it never read its input from {}; if it opens a file of its own, name that with --input-file",
                solution.input_description()
            ));
        }
        hints.extend(self.about_output(attempt).map(String::from));
        let program = &solution.program;
        match program.language {
            None => hints.extend(self.about_the_runtime(attempt, &program.command[0])),
            Some(language) if language.can_be_sanitized() && !program.is_sanitized => {
                if attempt.verdict == Verdict::Crash || found.is_repeatable == Some(false) {
                    hints.push("add --sanitize to find the line at fault".to_owned());
                }
            }
            Some(_) => {}
        }
        hints
    }

    fn about_output(&self, attempt: &Attempt) -> Option<&'static str> {
        let output = &attempt.run.stdout;
        attempt.mismatch.as_ref()?;
        let answers = answer_lines(output);
        let has_other_lines = line_count(&answers) < line_count(output);
        if line_count(output) == 0 && self.settings.ignores_other_lines {
            Some("it printed no line that starts with `Case #`")
        } else if line_count(output) == 0 {
            Some(
                "it printed nothing; does it forget to flush, or write a file that --output-file should name?",
            )
        } else if line_count(output) == 1 && label_count(output) > 1 {
            Some("all the answers are on one line; end each with a newline")
        } else if has_other_lines
            && compare(&attempt.expected, &answers, Strictness::TokensIgnoringCase).is_none()
        {
            Some(
                "it printed other lines among right answers; send those to stderr, or add --ignore-other-lines",
            )
        } else if has_other_lines && !answers.is_empty() {
            Some("it printed other lines; --ignore-other-lines judges only the `Case #` lines")
        } else {
            None
        }
    }

    /// In a COMMAND, Java and Node size their own heap and stack, whatever the judge allows.
    fn about_the_runtime(&self, attempt: &Attempt, program: &OsStr) -> Option<String> {
        let stderr = attempt.run.stderr.all();
        let stderr = String::from_utf8_lossy(&stderr);
        let program = Path::new(program).file_stem().unwrap_or_default();
        let is_over_the_limit = attempt.verdict == Verdict::MemoryLimit;
        // The rest is for the runtime itself.
        let heap_mib = (self.settings.memory_bytes >> 20) * 7 / 8;
        if stderr.contains("java.lang.StackOverflowError") {
            Some("Java ignores the stack limit: give it a stack with `java -Xss64m`".to_owned())
        } else if stderr.contains("java.lang.OutOfMemoryError")
            || (is_over_the_limit && program == "java")
        {
            Some(format!(
                "Java ignores the memory limit: size its heap with `java -Xmx{heap_mib}m`"
            ))
        } else if stderr.contains("Maximum call stack size exceeded") {
            Some(
                "Node ignores the stack limit: give it a stack with `node --stack-size=65500`"
                    .to_owned(),
            )
        } else if stderr.contains("JavaScript heap out of memory")
            || (is_over_the_limit && program == "node")
        {
            Some(format!(
                "Node ignores the memory limit: size its heap with `node --max-old-space-size={heap_mib}`"
            ))
        } else {
            None
        }
    }
}

fn about_running(found: &Counterexample) -> Vec<&'static str> {
    let (run, verdict) = (&found.attempt.run, found.attempt.verdict);
    let mut hints = Vec::new();
    if found.reduction == Reduction::FailsOnEveryInput {
        hints.push("it fails on every input that was tried, so probably at start-up");
    }
    if verdict == Verdict::TimeLimit && run.cpu_time < run.time / IDLE_RATIO {
        hints.push("it waited without using the CPU: does it sleep, or wait for a key or a lock?");
    }
    if found.is_repeatable == Some(false) {
        hints.push(
            "results that vary usually come from uninitialised memory, an index out of bounds, \
             random numbers, the order of a hash set, threads, a file left by an earlier run, \
             or a time close to the limit",
        );
    }
    hints
}
