//! Guesses at the cause of a failure, for the slips that people often make.

use std::ffi::OsStr;
use std::path::Path;

use gcj_testkit::lines::{answer_lines, filled_lines, label_count, line_count};

use super::Report;
use crate::judging::{Attempt, Counterexample, Reduction, Verdict};
use crate::process::{Ending, InputUse};
use crate::solution::{AnswerPlace, Language};
use crate::{Strictness, compare};

/// A program that used the CPU for less than one part in so many of its time was waiting.
const IDLE_RATIO: u32 = 5;

impl Report<'_> {
    pub(super) fn hints(&self, found: &Counterexample) -> Vec<String> {
        let Some(solution) = self.prepared.solution() else { return Vec::new() };
        let attempt = &found.attempt;
        let mut hints = Vec::new();
        if found.is_right_as_python_2 {
            hints.push(
                "Python 2 answers this input rightly; if it was written for that, add --language python2"
                    .to_owned(),
            );
        }
        if let Some(other_place) = &attempt.other_place {
            let mut hint = format!(
                "its answers in {} were judged, but {other_place} has others",
                attempt.place
            );
            if matches!(other_place, AnswerPlace::File(_)) {
                hint += "; if those are meant, name that file with --output-file";
            }
            hints.push(hint);
        }
        hints.extend(about_running(found).into_iter().map(String::from));
        if attempt.run.input == InputUse::Unread && attempt.verdict == Verdict::TimeLimit {
            hints.push("it had not yet read its input when the time ran out; does it build a large table first?".to_owned());
        } else if attempt.run.input == InputUse::Unread {
            hints.push(format!(
                "it never read its input from {}; if it opens a file of its own, name that with --input-file",
                solution.input_description()
            ));
        }
        hints.extend(self.about_output(attempt).map(String::from));
        let program = &solution.program;
        let is_right =
            compare(&attempt.file.expected, &attempt.run.stdout, self.settings.strictness)
                .is_none();
        let has_bad_exit_code = matches!(attempt.run.ending, Ending::Exited(status) if status.code().is_some_and(|code| code != 0));
        let is_c = matches!(program.language, Some(Language::C | Language::Cpp));
        if is_right && has_bad_exit_code {
            let mut hint = "its answers are right, but its exit code is not 0".to_owned();
            if is_c || program.language.is_none() {
                hint += "; in C, write `int main`, not `void main`, and `return 0`";
            }
            hints.push(hint);
        }
        let is_erratic = (attempt.verdict == Verdict::Crash && !has_bad_exit_code)
            || found.is_repeatable == Some(false);
        if found.trips_a_sanitizer || (is_c && is_erratic && !program.is_sanitized) {
            hints.push(
                "this may be an overflow, an index out of bounds or the like; add --sanitize to find the line at fault"
                    .to_owned(),
            );
        }
        if program.language.is_none() {
            hints.extend(self.about_the_runtime(attempt, &program.command[0]));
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
        } else if filled_lines(output)
            .any(|line| label_count(line) > 0 && answer_lines(line).is_empty())
        {
            Some(
                "something stands before `Case #` on its line; if it is a prompt, leave it out, since no one types the input",
            )
        } else if line_count(output) == 1 && label_count(output) > 1 {
            Some("all the answers are on one line; end each with a newline")
        } else if has_other_lines
            && compare(&attempt.file.expected, &answers, Strictness::TokensIgnoringCase).is_none()
        {
            Some(
                "it printed other lines among right answers, such as a prompt or debugging; send those to stderr, or add --ignore-other-lines",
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
