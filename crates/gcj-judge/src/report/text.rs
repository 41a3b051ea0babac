//! The report, for people.

use gcj_io::{counted, escape, escape_path};

use crate::judging::shrink::{self, Shrinking};
use crate::judging::verdict::{diagnose, section};
use crate::judging::{Counterexample, Report, Tally};
use crate::process::Ending;

const MOST_INPUT_LINES: usize = 40;
const MOST_STDERR_LINES: usize = 12;

impl Report<'_> {
    pub(crate) fn to_text(&self) -> String {
        let mut text: String = self.tallies.iter().map(line_of).collect();
        if let (won, on_offer @ 1..) = self.score() {
            text += &format!("score: {won} of {on_offer}\n");
        }
        text.extend(self.notes.iter().map(|note| format!("note: {note}\n")));
        text.extend(self.counterexample.as_ref().map(|found| self.describe(found)));
        text
    }

    fn describe(&self, found: &Counterexample) -> String {
        let attempt = &found.attempt;
        let shrinking = match found.shrinking {
            Shrinking::NotTried => "",
            Shrinking::Complete => ", shrunk until nothing more could go",
            Shrinking::OutOfTime => ", shrunk until the time ran out",
        };
        let mut text = format!(
            "\n{} in set {}, from {}{shrinking}.\n",
            attempt.verdict.painted(0),
            found.set.number,
            found.origin
        );

        let lines: Vec<&str> = attempt.input.trim_end().lines().collect();
        if shrink::applies_to(attempt.verdict) {
            let mut shown = lines[..lines.len().min(MOST_INPUT_LINES)].join("\n");
            shown.extend(
                (lines.len() > MOST_INPUT_LINES)
                    .then(|| format!("\n... {} lines in all", lines.len())),
            );
            text += &section("Input", &shown);
        }
        if let Some(mismatch) = &attempt.mismatch {
            let heading = if attempt.cases.len() > 1 {
                format!("Output ({})", mismatch.headline())
            } else {
                "Output".into()
            };
            let diagnosis = self.diagnosis(found).unwrap_or_default();
            text += &section(&heading, &format!("{}\n{diagnosis}", mismatch.side_by_side()));
        }
        if let Some(status) = crash_status(found) {
            let tail = attempt
                .run
                .stderr_tail
                .trim_ascii_end()
                .rsplit(|&byte| byte == b'\n')
                .take(MOST_STDERR_LINES);
            let mut tail: Vec<String> =
                tail.map(|line| escape(line.trim_ascii_end()).replace(r"\t", "    ")).collect();
            tail.reverse();
            text += &section("It crashed", &format!("{status}\n{}", tail.join("\n")));
            if attempt.cases.len() == 1 {
                text += &section("Expected", &String::from_utf8_lossy(&attempt.expected));
            }
        }
        text.extend(
            self.explanation(found).map(|reason| section("Why our answer is right", &reason)),
        );
        text += &section("To repeat", &self.arguments.repeat_command(self.invocation, found.set));
        text + &match &self.arguments.save {
            Some(folder) => format!(
                "\nSaved as {}, with our answers beside it.\n",
                escape_path(&folder.join("counterexample.in"))
            ),
            None => "\nAdd --save DIR to keep this input and our answers.\n".to_owned(),
        }
    }

    pub(crate) fn diagnosis(
        &self,
        Counterexample { attempt, .. }: &Counterexample,
    ) -> Option<String> {
        diagnose(
            self.arguments.problem,
            &attempt.cases[attempt.suspect()],
            attempt.mismatch.as_ref()?,
        )
    }

    /// Only where the case at fault is known.
    pub(crate) fn explanation(
        &self,
        Counterexample { attempt, .. }: &Counterexample,
    ) -> Option<String> {
        let is_known = attempt.mismatch.is_some() || attempt.cases.len() == 1;
        is_known.then(|| self.arguments.problem.explain(&attempt.cases[attempt.suspect()]))
    }
}

pub(crate) fn crash_status(found: &Counterexample) -> Option<String> {
    match found.attempt.run.ending {
        Ending::Exited(status) if !status.success() => Some(status.to_string()),
        _ => None,
    }
}

fn line_of(Tally { set, verdict, files, cases, slowest, memory }: &Tally) -> String {
    let at_most = if memory.is_upper_bound { "at most " } else { "" };
    format!(
        "set {}: {}  {}, {}; slowest {:.2} s; peak memory {at_most}{} MiB\n",
        set.number,
        verdict.painted("wrong answer".len()),
        counted(*files, "file"),
        counted(*cases, "case"),
        slowest.as_secs_f64(),
        memory.bytes.div_ceil(1 << 20),
    )
}
