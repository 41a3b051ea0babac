//! Suggests the cause of a failure, for the mistakes that people often make.
//!
//! A hint never changes a verdict. It looks only at the failing run, and says what happened and
//! what to do next. A new hint is a branch in `about_running`, `about_output`, `about_ending` or
//! `about_runtime`.

use std::path::Path;

use gcj_io::text::Escaped;
use gcj_runner::process::{Ending, InputUse, MAX_PROCESSES};
use gcj_runner::{AnswerPlace, Language, Solution};
use gcj_testkit::lines::{answer_lines, filled_lines, label_count, line_count};
use gcj_testkit::{Strictness, compare};

use super::facts::Report;
use crate::judging::{Attempt, Counterexample, Reduction, Verdict};

/// A program that used the CPU for less than a fifth of its time was waiting.
const IDLE_RATIO: u32 = 5;

impl Report<'_> {
    pub(super) fn hints(&self, found: &Counterexample) -> Vec<String> {
        let Some(solution) = self.prepared.solution() else { return Vec::new() };
        let (attempt, program) = (&found.attempt, &solution.program);
        let mut hints = about_running(found, solution);
        if self.settings.problem.answers_in(&attempt.run.stdout).is_empty() {
            hints.extend(solution.supplied_files.iter().map(|name| about_supplied_file(name)));
        }
        if attempt.mismatch.is_some() {
            let ignores_other_lines = self.settings.ignores_other_lines;
            let hint =
                about_output(&attempt.run.stdout, &attempt.file.expected, ignores_other_lines);
            hints.extend(hint.map(String::from));
        }
        hints.extend(self.about_ending(found, solution));
        if program.language.is_none() {
            let stderr = String::from_utf8_lossy(&attempt.run.stderr.all()).into_owned();
            let name =
                Path::new(&program.command[0]).file_stem().unwrap_or_default().to_string_lossy();
            hints.extend(about_runtime(
                &name,
                &stderr,
                attempt.verdict,
                self.settings.memory_bytes >> 20,
            ));
        }
        hints
    }

    fn about_ending(&self, found: &Counterexample, solution: &Solution) -> Vec<String> {
        let (attempt, program) = (&found.attempt, &solution.program);
        let is_right =
            compare(&attempt.file.expected, &attempt.run.stdout, self.settings.strictness)
                .is_none();
        let has_bad_exit_code = match attempt.run.ending {
            Ending::Exited(status) => status.code().is_some_and(|code| code != 0),
            _ => false,
        };
        let is_c = matches!(program.language, Some(Language::C | Language::Cpp));
        let mut hints = Vec::new();
        if is_right && has_bad_exit_code {
            let mut hint =
                "your answers are right, but your program must end with exit code 0".to_owned();
            if is_c || program.language.is_none() {
                hint += "; in C, write `int main`, not `void main`, and `return 0`";
            }
            hints.push(hint);
        }
        let is_erratic = (attempt.verdict == Verdict::Crash && !has_bad_exit_code)
            || found.is_repeatable == Some(false);
        if found.trips_a_sanitizer || (is_c && is_erratic && !program.is_sanitized) {
            hints.push(
                "a number may be too large for its type, or an index may be outside its array; \
                 add --sanitize to find the line"
                    .to_owned(),
            );
        }
        hints
    }
}

fn about_running(found: &Counterexample, solution: &Solution) -> Vec<String> {
    let (attempt, run) = (&found.attempt, &found.attempt.run);
    let is_too_slow = attempt.verdict == Verdict::TimeLimit;
    let mut hints = Vec::new();
    let mut add = |hint: &str| hints.push(hint.to_owned());
    if found.is_right_as_python_2 {
        add("your program gets this input right in Python 2; if you wrote it for Python 2, add \
             --language python2");
    }
    if let Some(other) = &attempt.other_place {
        let advice = match other {
            AnswerPlace::File(_) => "to judge that file, name it with --output-file",
            AnswerPlace::Stdout => "write your answers in one place only",
        };
        add(&format!(
            "the answers in {} were judged, but {other} has different ones; {advice}",
            attempt.place
        ));
    }
    if found.reduction == Reduction::FailsOnEveryInput {
        add("your program fails on every input that was tried, so look at what it does first");
    }
    if attempt.verdict == Verdict::ProcessLimit {
        add(&format!(
            "your program had over {MAX_PROCESSES} processes at once; look for a loop that starts them \
             and does not wait for them"
        ));
    }
    if is_too_slow && run.cpu_time < run.time / IDLE_RATIO {
        add("your program waited without using the CPU; check that it does not sleep, or wait \
             for a key press or a lock");
    }
    if found.is_repeatable == Some(false) {
        add(
            "when results change from run to run, look for an uninitialised variable, an index outside \
             its array, random numbers, the order of a hash set, threads, a file from an earlier run, \
             or a time close to the limit",
        );
    }
    if run.input == InputUse::Unread {
        hints.extend(about_unread_input(attempt, solution));
    }
    hints
}

/// A program that was stopped early may have been about to read, so the hint depends on how it ended.
fn about_unread_input(attempt: &Attempt, solution: &Solution) -> Option<String> {
    let hint = match attempt.verdict {
        Verdict::TimeLimit => {
            "your program had not yet read its input when the time ran out; if it computes \
             something first, make that faster"
        }
        Verdict::MemoryLimit => {
            "your program went over the memory limit before it read its input; its language may need \
             more than that just to start, so try a larger --memory-limit"
        }
        Verdict::ProcessLimit => return None,
        // The sanitizer has already named the faulty line.
        Verdict::Crash if attempt.was_stopped_by_sanitizer() => return None,
        Verdict::Crash => {
            "your program crashed before it read its input; if it could not open its input file, give \
             that file's name with --input-file"
        }
        _ => {
            return Some(format!(
                "your program never read its input from {}; if it reads another file, give that file's \
             name with --input-file",
                solution.input_description()
            ));
        }
    };
    Some(hint.to_owned())
}

/// The program gave no answer, and may have wanted other data in this file.
fn about_supplied_file(name: &Path) -> String {
    format!(
        "the file {} was missing, so the judge supplied it, with the test input in it; if your \
         program needs other data there, put your own file in the source's folder",
        Escaped(name)
    )
}

/// `output` differs from `expected`. The first hint that fits is the only one.
fn about_output(output: &[u8], expected: &[u8], ignores_other_lines: bool) -> Option<&'static str> {
    let answers = answer_lines(output);
    let has_other_lines = line_count(&answers) < line_count(output);
    let has_text_before_label = |line| label_count(line) > 0 && answer_lines(line).is_empty();
    let hint = if line_count(output) == 0 && ignores_other_lines {
        "your program printed no line that starts with `Case #`; start each answer with that"
    } else if line_count(output) == 0 {
        "your program printed nothing; flush the output before it ends, or if it writes a file, \
         give that file's name with --output-file"
    } else if filled_lines(output).any(has_text_before_label) {
        "a line has other text before `Case #`; if that is a prompt such as \"Enter T:\", remove it"
    } else if line_count(output) == 1 && label_count(output) > 1 {
        "all your answers are on one line; print a newline after each"
    } else if has_other_lines
        && compare(expected, &answers, Strictness::TokensIgnoringCase).is_none()
    {
        "your answers are right, but there are other lines, such as a prompt or debug output; \
         print those to standard error, or add --ignore-other-lines"
    } else if has_other_lines && !answers.is_empty() {
        "your program printed other lines among its answers; add --ignore-other-lines to judge \
         only the `Case #` lines"
    } else {
        return None;
    };
    Some(hint)
}

/// In a COMMAND, Java and Node choose the size of their own heap and stack, whatever the judge allows.
fn about_runtime(program: &str, stderr: &str, verdict: Verdict, memory_mib: u64) -> Option<String> {
    let is_over_the_limit = verdict == Verdict::MemoryLimit;
    // The runtime itself needs the last eighth of the memory.
    let heap_mib = memory_mib * 7 / 8;
    let (runtime, limit, command) = if stderr.contains("java.lang.StackOverflowError") {
        ("Java", "stack", "java -Xss64m".to_owned())
    } else if stderr.contains("java.lang.OutOfMemoryError")
        || (is_over_the_limit && program == "java")
    {
        ("Java", "memory", format!("java -Xmx{heap_mib}m"))
    } else if stderr.contains("Maximum call stack size exceeded") {
        ("Node", "stack", "node --stack-size=65500".to_owned())
    } else if stderr.contains("JavaScript heap out of memory")
        || (is_over_the_limit && program == "node")
    {
        ("Node", "memory", format!("node --max-old-space-size={heap_mib}"))
    } else {
        return None;
    };
    Some(format!(
        "{runtime} ignores the judge's {limit} limit; start your program with `{command}`"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_hint(hint: Option<&str>, wanted_part: Option<&str>) {
        match (hint, wanted_part) {
            (Some(hint), Some(part)) => assert!(hint.contains(part), "{hint}"),
            _ => assert_eq!(hint, wanted_part),
        }
    }

    #[test]
    fn the_shape_of_the_output_gives_its_hint() {
        for (output, part) in [
            ("", Some("printed nothing")),
            ("Enter T: Case #1: NO\nCase #2: NO\n", Some("text before")),
            ("Case #1: NO Case #2: NO", Some("on one line")),
            ("reading\nCase #1: NO\nCase #2: NO\n", Some("answers are right")),
            ("reading\nCase #1: YES\nCase #2: NO\n", Some("judge only")),
            ("Case #1: YES\nCase #2: NO\n", None),
        ] {
            assert_hint(
                about_output(output.as_bytes(), b"Case #1: NO\nCase #2: NO\n", false),
                part,
            );
        }
        assert_hint(about_output(b"", b"Case #1: NO\n", true), Some("no line that starts"));
    }

    #[test]
    fn java_and_node_are_told_their_flags() {
        for (program, stderr, verdict, part) in [
            ("sh", "java.lang.StackOverflowError", Verdict::Crash, Some("java -Xss")),
            ("java", "", Verdict::MemoryLimit, Some("-Xmx700m")),
            ("node", "Maximum call stack size exceeded", Verdict::Crash, Some("--stack-size")),
            ("sh", "JavaScript heap out of memory", Verdict::Crash, Some("space-size=700")),
            ("a.out", "", Verdict::MemoryLimit, None),
        ] {
            assert_hint(about_runtime(program, stderr, verdict, 800).as_deref(), part);
        }
    }
}
