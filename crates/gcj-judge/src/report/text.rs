//! The report, for people.

use gcj_io::internal::{counted, escape_path};

use super::style::{VERDICT_WIDTH, painted, printable_lines, section};
use super::{Report, crash_status};
use crate::judging::{Counterexample, Failure, Reduction, SetResult, Verdict};
use crate::process::{Ending, Stderr};
use crate::solution::Prepared;

const MAX_INPUT_LINES: usize = 40;
const MAX_COMPILER_LINES: usize = 20;
/// A sanitizer's error and line come first, and Python's last, so both ends are shown.
const STDERR_LINES_AT_EACH_END: usize = 12;

/// What was built, and how it is fed. Empty for a plain COMMAND.
pub(crate) fn introduction(prepared: &Prepared) -> String {
    let mut text = String::new();
    let Some(solution) = prepared.solution() else { return text };
    if let Some(description) = &solution.program.description {
        text += &format!("judging {description}\n");
    }
    if !solution.is_plain_command() {
        let (input, output) = (solution.input_description(), &solution.answers_place);
        text += &format!("it reads {input}, and answers in {output}\n");
    }
    text
}

/// One line about a failure, for the moment at which it is found.
pub(crate) fn announcement(failure: &Failure) -> String {
    let verdict = painted(failure.attempt.verdict, 0);
    format!("found: {verdict} in set {}, from {}\n", failure.set.number, failure.origin)
}

impl Report<'_> {
    pub fn to_text(&self) -> String {
        let judgement = self.judgement;
        let mut text = String::new();
        for result in &judgement.sets {
            text += &set_line(result);
        }
        if judgement.max_score() > 0 {
            text += &format!("score: {} of {}\n", judgement.score(), judgement.max_score());
        }
        for note in &judgement.notes {
            text += &format!("note: {note}\n");
        }
        if let Some(errors) = self.compiler_errors() {
            let mut lines = printable_lines(errors);
            lines.truncate(MAX_COMPILER_LINES);
            text += &section("It does not build", &lines.join("\n"));
        }
        if let Some(found) = &judgement.counterexample {
            text += &summary(found);
            text += &self.evidence(found);
            text += &self.next_steps();
        }
        text
    }

    fn evidence(&self, found: &Counterexample) -> String {
        let attempt = &found.attempt;
        let is_input_to_blame = match found.reduction {
            Reduction::FailsOnEveryInput | Reduction::NoSingleCase { .. } => false,
            _ => !attempt.verdict.is_limit() || attempt.cases.len() == 1,
        };
        let mut text = String::new();
        if is_input_to_blame {
            text += &section("Input", &input_excerpt(&attempt.input));
        }
        if let Some(mismatch) = &attempt.mismatch {
            let heading = match attempt.cases.len() {
                1 => "Output".to_owned(),
                _ => format!("Output ({})", mismatch.headline()),
            };
            let diagnosis = self.diagnosis(found).unwrap_or_default();
            text += &section(&heading, &format!("{}\n{diagnosis}", mismatch.side_by_side()));
        }
        if let Some(status) = crash_status(found) {
            text += &section("It crashed", &status);
        }
        if !attempt.run.stderr.head.trim_ascii().is_empty() {
            text += &section("Its stderr", &stderr_excerpt(&attempt.run.stderr));
        }
        if attempt.verdict == Verdict::Crash && is_input_to_blame && attempt.cases.len() == 1 {
            text += &section("Expected", &String::from_utf8_lossy(&attempt.expected));
        }
        if let Some(reason) = self.explanation(found) {
            text += &section("Why our answer is right", &reason);
        }
        text
    }

    fn next_steps(&self) -> String {
        let mut text = String::new();
        let hints = self.hints();
        if !hints.is_empty() {
            text.push('\n');
        }
        for hint in hints {
            text += &format!("hint: {hint}\n");
        }
        text += &section("To repeat", &self.repeat);
        match &self.saved_as {
            Some(path) => {
                text += &format!("\nSaved as {}, with our answers beside it.\n", escape_path(path));
            }
            None => text += "\nAdd --save DIR to keep this input and our answers.\n",
        }
        text
    }
}

fn set_line(result: &SetResult) -> String {
    if result.files == 0 {
        return format!("set {}: {}\n", result.set.number, painted(result.verdict, 0));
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
        painted(result.verdict, VERDICT_WIDTH),
        counted(result.files, "file"),
        counted(result.cases, "case"),
        result.slowest.as_secs_f64(),
        result.slowest_cpu.as_secs_f64(),
    )
}

/// Where the counterexample came from, and what was learnt about it.
fn summary(found: &Counterexample) -> String {
    let (attempt, total) = (&found.attempt, found.original_cases);
    let verdict = painted(attempt.verdict, 0);
    let mut text = format!("\n{verdict} in set {}, from {}.\n", found.set.number, found.origin);
    if let Some(bad @ 1..) = found.original_bad_cases
        && total > 1
    {
        text += &format!("In that file, {bad} of {total} cases went wrong.\n");
    }
    match found.reduction {
        Reduction::Unfinished | Reduction::FailsOnEveryInput => {}
        Reduction::Minimal => text += "The input is shrunk until nothing more could go.\n",
        Reduction::OutOfTime => text += "The input is shrunk until the time ran out.\n",
        Reduction::SingleCase => text += "This one case breaks the limit by itself.\n",
        Reduction::NoSingleCase { cleared } if cleared == total => {
            text += &format!("No single case causes it: the {total} cases do so together.\n");
        }
        Reduction::NoSingleCase { cleared } => {
            text += &format!(
                "No single case causes it among the {cleared} of {total} that there was time to \
                 try; --budget gives more.\n"
            );
        }
    }
    if attempt.mismatch.is_some() && !matches!(attempt.run.ending, Ending::Exited(_)) {
        text += "It printed this answer, and then ran into the time or memory limit.\n";
    }
    if found.needs_earlier_case {
        text += "The fault needs an earlier case: alone, the bad one passes. \
                 Is something not reset between cases?\n";
    }
    if found.is_repeatable == Some(false) {
        text += "The results vary when this input is run again.\n";
    }
    text
}

fn input_excerpt(input: &str) -> String {
    let lines: Vec<&str> = input.trim_end().lines().collect();
    if lines.len() <= MAX_INPUT_LINES {
        return lines.join("\n");
    }
    format!("{}\n... {} lines in all", lines[..MAX_INPUT_LINES].join("\n"), lines.len())
}

fn stderr_excerpt(stderr: &Stderr) -> String {
    let mut lines = printable_lines(&stderr.all());
    if lines.len() > 2 * STDERR_LINES_AT_EACH_END + 1 {
        let middle = STDERR_LINES_AT_EACH_END..lines.len() - STDERR_LINES_AT_EACH_END;
        lines.splice(middle, ["...".to_owned()]);
    }
    lines.join("\n")
}
