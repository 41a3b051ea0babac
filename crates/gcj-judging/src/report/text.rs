//! Lays out the report on one solution, for people.
//!
//! The report has a line for each test set, and the score. Each counterexample then gets a summary,
//! the input and the output, hints, and the command that repeats it.

use std::time::Duration;

use gcj_io::text::{Escaped, counted};
use gcj_runner::Prepared;
use gcj_runner::process::Stderr;
use gcj_testkit::testdata::{CaseText, TestSet};

use super::facts::{Report, crash_status};
use super::style::{VERDICT_WIDTH, coloured_verdict, printable_lines, section};
use crate::judging::{Counterexample, Reduction, SetResult, Verdict};

const WHAT_A_SET_IS: &str = "Each test set is a group of input files, which must all pass.";
const MAX_INPUT_LINES: usize = 40;
/// A case that breaks a limit is large, and its size says more than its values.
const MAX_INPUT_LINES_AFTER_A_LIMIT: usize = 8;
/// Treasure's 400 keys stand on one line, and would fill the screen.
const MAX_LINE_BYTES: usize = 160;
const MAX_COMPILER_LINES: usize = 20;
/// A sanitizer's error and line come first, and Python's last, so both ends are shown.
const STDERR_LINES_AT_EACH_END: usize = 12;

/// Says what was built, and how it gets its input. The text is empty for a plain COMMAND.
pub fn introduction(prepared: &Prepared) -> String {
    let mut text = String::new();
    let Some(solution) = prepared.solution() else { return text };
    if let Some(description) = &solution.program.description {
        text += &format!("judging {description}\n");
    }
    if !solution.is_plain_command() {
        let (input, output) = (solution.input_description(), &solution.answers_place);
        text += &format!("the program reads {input}, and writes its answers to {output}\n");
    }
    text
}

/// Gives the line that is printed as soon as a test set fails. The verdict comes later, and once.
/// But a time limit is named at once, since the user has been waiting for it.
pub fn announcement(set: TestSet, verdict: Verdict, time_limit: Duration) -> String {
    let (set, seconds) = (set.number, time_limit.as_secs_f64());
    let failure = if verdict == Verdict::TimeLimit {
        format!(
            "a run in test set {set} went over the time limit of {seconds} s, which --time-limit sets"
        )
    } else {
        format!("a failure in test set {set}")
    };
    format!("found: {failure}; now looking for a small input that shows it\n")
}

impl Report<'_> {
    pub fn to_text(&self) -> String {
        let judgement = self.judgement;
        let mut text = format!("\n{WHAT_A_SET_IS}\n");
        for result in &judgement.sets {
            text += &set_line(result);
        }
        text += &format!("score: {} of {}\n", judgement.score(), judgement.max_score());
        for note in &judgement.notes {
            text += &format!("note: {note}\n");
        }
        if let Some(errors) = self.compiler_errors() {
            text += &compiler_errors(errors);
        }
        for found in &judgement.counterexamples {
            text += &self.summary(found);
            text += &self.evidence(found);
            text += &self.advice(found);
        }
        text + &self.next_steps()
    }

    fn evidence(&self, found: &Counterexample) -> String {
        let attempt = &found.attempt;
        let is_input_to_blame = match found.reduction {
            Reduction::FailsOnEveryInput
            | Reduction::NoSingleCase { .. }
            | Reduction::SearchOutOfTime { .. } => false,
            _ => !attempt.verdict.is_limit() || attempt.file.cases.len() == 1,
        };
        let mut text = String::new();
        if is_input_to_blame {
            let is_limit = attempt.verdict.is_limit();
            let max_lines = if is_limit { MAX_INPUT_LINES_AFTER_A_LIMIT } else { MAX_INPUT_LINES };
            text += &section("Input", &excerpt(&attempt.file.input, max_lines));
            if let Some(words) = self.in_words(&attempt.file.cases)
                && words.lines().count() <= max_lines
            {
                text += &section("In words", &excerpt(&words, max_lines));
            }
        }
        if let Some(mismatch) = &attempt.mismatch {
            let heading = match attempt.file.cases.len() {
                1 => "Output".to_owned(),
                _ => format!("Output ({})", mismatch.headline()),
            };
            let diagnosis = self.diagnosis(found).unwrap_or_default();
            text += &section(&heading, &format!("{}\n{diagnosis}", mismatch.side_by_side()));
        }
        if let Some(status) = crash_status(found) {
            text += &section("How the program ended", &status);
        }
        if !attempt.run.stderr.head.trim_ascii().is_empty() {
            text += &section(
                "What the program printed to standard error",
                &stderr_excerpt(&attempt.run.stderr),
            );
        }
        if attempt.verdict == Verdict::Crash && is_input_to_blame && attempt.file.cases.len() == 1 {
            let expected = String::from_utf8_lossy(&attempt.file.expected);
            text += &section("The right output", &excerpt(&expected, MAX_INPUT_LINES));
        }
        if let Some(reason) = self.explanation(found) {
            text += &section("Why our answer is right", &reason);
        }
        text
    }

    fn in_words(&self, cases: &[CaseText]) -> Option<String> {
        let mut text = String::new();
        for (case, number) in cases.iter().zip(1..) {
            if cases.len() > 1 {
                text += &format!("Case {number}. ");
            }
            text += &self.settings.problem.in_words(case)?;
        }
        Some(text)
    }

    fn advice(&self, found: &Counterexample) -> String {
        let mut text = String::new();
        let hints = self.hints(found);
        if !hints.is_empty() {
            text.push('\n');
        }
        for hint in hints {
            text += &format!("hint: {hint}\n");
        }
        text + &section("To run this test again", &(self.repeat)(found.set))
    }

    fn next_steps(&self) -> String {
        let all = &self.judgement.counterexamples;
        let Some(main) = self.judgement.counterexample() else { return String::new() };
        let input = match all.len() {
            1 => "this input".to_owned(),
            _ => format!("the input of set {}", main.set.number),
        };
        let keeping = match &self.saved_as {
            Some(path) => {
                format!("Saved {input} as {}, with our answers beside it.", Escaped(path))
            }
            None => format!("Add --save DIR to keep {input} and our answers."),
        };
        let (invocation, problem) = (self.invocation, self.settings.problem.name());
        format!(
            "\n{keeping}\nIf you need an idea, `{invocation} hint {problem}` gives one hint at a time.\n"
        )
    }
}

pub fn compiler_errors(errors: &[u8]) -> String {
    let mut lines = printable_lines(errors);
    if lines.len() > MAX_COMPILER_LINES {
        lines.truncate(MAX_COMPILER_LINES);
        lines.push("... and more".to_owned());
    }
    section("Fix these errors, so that the program can run", &lines.join("\n"))
}

fn set_line(result: &SetResult) -> String {
    if result.files == 0 {
        return format!("set {}: {}\n", result.set.number, coloured_verdict(result.verdict, 0));
    }
    let mib = result.memory.bytes.div_ceil(1 << 20);
    let memory = match mib {
        0 => "unknown".to_owned(),
        _ if result.memory.is_upper_bound => format!("at most {mib} MiB"),
        _ => format!("{mib} MiB"),
    };
    format!(
        "set {}: {}  {}, {}; slowest {:.2} s, CPU {:.2} s; peak memory {memory}\n",
        result.set.number,
        coloured_verdict(result.verdict, VERDICT_WIDTH),
        counted(result.files, "file"),
        counted(result.cases, "case"),
        result.slowest.as_secs_f64(),
        result.slowest_cpu.as_secs_f64(),
    )
}

/// The first lines of a text of our own, each cut short if it is long.
fn excerpt(text: &str, max_lines: usize) -> String {
    let mut shown = String::new();
    for line in text.trim_end().lines().take(max_lines) {
        let start = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
        shown += start;
        if start.len() < line.len() {
            shown += &format!(" ... {} characters in all", line.len());
        }
        shown.push('\n');
    }
    let line_count = text.trim_end().lines().count();
    if line_count > max_lines {
        shown += &format!("... {line_count} lines in all");
    }
    shown
}

pub fn stderr_excerpt(stderr: &Stderr) -> String {
    let mut lines = printable_lines(&stderr.all());
    if lines.len() > 2 * STDERR_LINES_AT_EACH_END + 1 {
        let middle = STDERR_LINES_AT_EACH_END..lines.len() - STDERR_LINES_AT_EACH_END;
        lines.splice(middle, ["...".to_owned()]);
    }
    lines.join("\n")
}
