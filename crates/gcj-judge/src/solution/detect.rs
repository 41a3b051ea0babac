//! Works out how a program takes input and gives answers, by trying each way on a small file.
//!
//! The ways are: standard input; a file that the source or its error message names; and a path as
//! an argument. The search ends at the first that the program answers, rightly or not.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use gcj_testkit::lines::{answer_lines, line_count};
use gcj_testkit::testdata::file_of;

use super::command::{INPUT_NAME, OUTPUT_NAME};
use super::scan::Literal;
use super::{Channels, Output, Program, Setup, absolute, names, scratch};
use crate::process::{Ending, Limits};
use crate::{Strictness, compare};

const PROBE_CASES: usize = 4;
/// A program that misses its file may loop on garbage, so each way first gets only this long.
const PROBE_TIME: Duration = Duration::from_secs(2);
const MAX_PROBES: usize = 24;

pub(super) struct Detected {
    pub channels: Channels,
    /// Whether it answered, or ran until it was stopped. If not, it may be in another language.
    pub is_settled: bool,
}

/// How much a text looks like the answers. The fields are compared in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_right: bool,
    has_every_case: bool,
    has_some_case: bool,
    has_nothing_else: bool,
}

/// What one way led to.
struct Probe {
    channels: Channels,
    answers: Likeness,
    has_read_input: bool,
    misses_a_file: bool,
    missing_file: Option<PathBuf>,
    has_succeeded: bool,
    has_timed_out: bool,
}

struct Prober<'a> {
    program: &'a Program,
    setup: &'a Setup,
    input: String,
    expected: Vec<u8>,
}

/// For a program whose ways are known, because it has our driver.
pub(super) fn standard_streams(program: &Program, setup: &Setup) -> Result<Detected> {
    let channels = Channels { output: Output::Stdout, ..Channels::default() };
    let probe = Prober::new(program, setup)?.probe(channels.clone(), PROBE_TIME)?;
    Ok(Detected { channels, is_settled: probe.is_settled() })
}

pub(super) fn channels(program: &Program, literals: &[Literal], setup: &Setup) -> Result<Detected> {
    let prober = Prober::new(program, setup)?;
    let mut ways = ways(literals, setup);
    let mut probes: Vec<Probe> = Vec::new();
    while probes.len() < MAX_PROBES
        && let Some(way) = ways.pop_front()
    {
        let probe = prober.probe(way, PROBE_TIME)?;
        if let Some(better) = probe.with_missing_file() {
            ways.push_front(better);
        }
        let is_conclusive = probe.is_conclusive();
        probes.push(probe);
        if is_conclusive {
            break;
        }
    }

    // A program may fill a table for a long time before it reads anything.
    if !probes.iter().any(|probe| probe.has_read_input || probe.answers.is_right) {
        for probe in probes.iter_mut().filter(|probe| probe.has_timed_out) {
            *probe = prober.probe(probe.channels.clone(), setup.limits.time)?;
            if probe.has_timed_out || probe.is_conclusive() {
                break;
            }
        }
    }

    // Of equals, `max_by_key` takes the last, and the earliest way is the likeliest.
    let best = probes.into_iter().rev().max_by_key(Probe::rank).expect("there is always a way");
    let absolute_paths = absolute::paths(literals);
    if best.has_gone_elsewhere() && !absolute_paths.is_empty() {
        return Err(absolute::advice(&absolute_paths));
    }
    Ok(Detected { is_settled: best.is_settled(), channels: best.channels })
}

/// The likeliest first.
fn ways(literals: &[Literal], setup: &Setup) -> VecDeque<Channels> {
    let standard = Channels {
        folders: names::folders(literals),
        output: setup.output_file.clone().map_or(Output::Unknown, Output::Named),
        ..Channels::default()
    };
    let by_name = |name: PathBuf| Channels { input_files: vec![name], ..standard.clone() };
    if let Some(name) = &setup.input_file {
        return VecDeque::from([by_name(name.clone())]);
    }
    let by_arguments = |words: &[&str]| Channels {
        arguments: words.iter().map(|word| word.into()).collect(),
        ..by_name(INPUT_NAME.into())
    };
    let [mut likely, others] = names::candidates(literals);
    // The arguments must get their turn.
    likely.truncate(MAX_PROBES / 2);

    let mut ways = VecDeque::from([standard.clone()]);
    ways.extend(likely.into_iter().map(by_name));
    ways.extend([by_arguments(&[INPUT_NAME]), by_arguments(&[INPUT_NAME, OUTPUT_NAME])]);
    // Words that are printed, such as "YES", are not worth a run each.
    let is_file_like = |name: &PathBuf| name.extension().is_some_and(|it| !it.is_empty());
    ways.extend(others.into_iter().filter(is_file_like).map(by_name));
    ways
}

impl<'a> Prober<'a> {
    fn new(program: &'a Program, setup: &'a Setup) -> Result<Self> {
        // Any solution can answer the first set's small cases, which are its core's second file.
        let problem = setup.problem;
        let mut cases = problem.generate_core(problem.core(problem.sets()[0])[1], 1);
        cases.truncate(PROBE_CASES);
        let input = file_of(&cases);
        let expected = problem.answers(input.as_bytes())?;
        Ok(Self { program, setup, input, expected })
    }

    fn probe(&self, mut channels: Channels, time: Duration) -> Result<Probe> {
        let limits = Limits { time: time.min(self.setup.limits.time), ..self.setup.limits };
        let outcome = scratch::run(self.program, &channels, self.input.as_bytes(), &limits, None)?;
        let run = &outcome.run;

        let (mut answers, mut output) = (self.likeness(&run.stdout), Output::Stdout);
        for (path, text) in &outcome.written {
            if self.likeness(text) > answers {
                (answers, output) = (self.likeness(text), Output::Found(path.clone()));
            }
        }
        let has_succeeded = matches!(run.ending, Ending::Exited(status) if status.success());
        if answers.has_some_case && has_succeeded && !matches!(channels.output, Output::Named(_)) {
            channels.output = output;
        }

        // Some programs catch the error and print it.
        let said = [&run.stderr.head[..], &run.stderr.tail, b"\n", &run.stdout].concat();
        let said = String::from_utf8_lossy(&said);
        Ok(Probe {
            channels,
            answers,
            has_read_input: run.has_read_input,
            misses_a_file: names::complains_of_missing_file(&said),
            missing_file: names::missing_file(&said),
            has_succeeded,
            has_timed_out: run.ending == Ending::TimeLimit,
        })
    }

    fn likeness(&self, text: &[u8]) -> Likeness {
        let answers = answer_lines(text);
        let count = line_count(&answers);
        Likeness {
            is_right: compare(&self.expected, &answers, Strictness::TokensIgnoringCase).is_none(),
            has_every_case: count == line_count(&self.expected),
            has_some_case: count > 0,
            has_nothing_else: count > 0 && count == line_count(text),
        }
    }
}

impl Probe {
    fn is_conclusive(&self) -> bool {
        let has_answered =
            self.answers.is_right || (self.has_read_input && self.answers.has_every_case);
        has_answered && self.missing_file.is_none() || (self.answers.is_right && self.has_succeeded)
    }

    fn is_settled(&self) -> bool {
        (self.answers.has_every_case && self.has_succeeded) || self.has_timed_out
    }

    /// Whether its input or its answers seem to be in a place that the judge does not see.
    fn has_gone_elsewhere(&self) -> bool {
        let has_no_answers =
            !self.answers.has_some_case && (self.has_succeeded || self.misses_a_file);
        !self.answers.is_right && (!self.has_read_input || has_no_answers)
    }

    /// Higher is better.
    fn rank(&self) -> impl Ord + use<> {
        let answers = self.answers;
        (
            answers.is_right,
            self.has_read_input,
            answers.has_every_case,
            !self.misses_a_file,
            answers.has_some_case,
        )
    }

    /// The same way, with the input also in the file that the program missed.
    fn with_missing_file(&self) -> Option<Channels> {
        let name = self.missing_file.clone()?;
        if self.channels.input_files.contains(&name) {
            return None;
        }
        let mut channels = self.channels.clone();
        if names::suggests_output(&name.to_string_lossy()) {
            let folder = name.parent()?.to_owned();
            if channels.folders.contains(&folder) {
                return None;
            }
            channels.folders.push(folder);
        } else {
            channels.input_files.push(name);
        }
        Some(channels)
    }
}
