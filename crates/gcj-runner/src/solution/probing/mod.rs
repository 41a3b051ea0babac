//! Finds a source's feed, by trying each way of giving it one small file. Each try is a *probe*.
//!
//! The ways are: standard input; a file that the source or its error message names; and a file
//! whose name the program is told. The first way that the program takes wins, whether it answers
//! rightly or not. For example, if the probe on standard input ends with "No such file: 'B.in'",
//! the next probe puts the input in `B.in`.
//!
//! `names` lists the file names to try, and `tables` finds the data files that the program needs.

mod names;
mod tables;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use gcj_io::text::Escaped;
use gcj_testkit::testdata::file_of;

use self::names::Likelihood;
use crate::process::{Ending, InputUse, Interrupted, Limits};
use crate::solution::answers::AnswerPlace;
use crate::solution::copy::PrivateCopy;
use crate::solution::feed::{AnswersIn, Feed, INPUT_NAME, InputNaming};
use crate::solution::program::{Program, RunOutput};
use crate::solution::scan::Literal;
use crate::solution::scratch::stays_inside;
use crate::solution::setup::Setup;
use crate::solution::tool_errors::{self, NoEntryPoint};

const PROBE_CASES: usize = 4;
/// A program that misses its file may loop on garbage, so each way first gets only this long.
pub(in crate::solution) const QUICK_TIME: Duration = Duration::from_secs(2);
/// Under a short time limit it gets this part of that, so that a hang costs no more than a few limits.
const QUICK_PART_OF_LIMIT: u32 = 4;
const MIN_QUICK_TIME: Duration = Duration::from_millis(500);
const QUICK_TIME_OUTS: usize = 3;
/// The judge tries this many of the likely names, and as many of the unlikely ones.
const MAX_GUESSES: usize = 12;
const MAX_PROBES: usize = 64;
/// At most this many of a source's names are looked for on the disk.
const MAX_NAMES: usize = 1000;
const MAX_TABLES: usize = 64;

/// How a probe ended.
enum Outcome {
    /// The program read the input, or at least gave an answer for each case.
    Taken,
    /// The program said that this file is not there.
    Missing(PathBuf),
    TimedOut,
    Silent,
}

/// One run of the program on the small file, with one feed.
pub(in crate::solution) struct Probe {
    pub feed: Feed,
    pub output: RunOutput,
    /// Whether it gave an answer in the problem's form for each case, and did not crash.
    pub has_answered: bool,
    outcome: Outcome,
}

/// What came of trying the ways in turn.
struct Search {
    /// The way that the program took, or else the first. The error says why it cannot be judged.
    best: Result<Probe>,
    may_need_more_time: bool,
}

struct Prober<'a> {
    program: &'a Program,
    copy: &'a PrivateCopy,
    setup: &'a Setup,
    input: String,
    cases: usize,
}

/// Returns the probe whose feed the program took. If it took none, that is the one on standard
/// input, where the program shows its real failure.
pub(in crate::solution) fn find(
    program: &Program,
    copy: &PrivateCopy,
    has_driver: bool,
    setup: &Setup,
) -> Result<Probe> {
    // The second core file of the first set holds small cases, which any solution can answer.
    let problem = setup.problem;
    let mut cases = problem.generate_core(problem.core(problem.sets()[0])[1], 1);
    cases.truncate(PROBE_CASES);
    let prober = Prober { program, copy, setup, input: file_of(&cases), cases: cases.len() };

    let all = copy.sources.iter().flat_map(|source| &source.scanned.literals);
    let literals: Vec<&Literal> = all.filter(|it| !copy.language.is_import(it)).collect();
    let mut names = names::spelled_out(&literals, &copy.source().stem());
    names.truncate(MAX_NAMES);
    let mut ways = ways(&literals, names, copy, setup);
    if has_driver {
        ways =
            vec![Feed { input_files: Vec::new(), answers_in: AnswersIn::Stdout, ..ways.remove(0) }];
    }
    let part_of_limit = setup.limits.time / QUICK_PART_OF_LIMIT;
    let quick_time = part_of_limit.clamp(MIN_QUICK_TIME, QUICK_TIME).min(setup.limits.time);
    let mut search = prober.search(&ways, quick_time, QUICK_TIME_OUTS)?;
    if search.may_need_more_time && setup.limits.time > quick_time {
        // The program may fill a table for a long time before it reads anything.
        search = prober.search(&ways, setup.limits.time, 1)?;
    }
    let mut probe = search.best?;

    // The program may open several inputs, and not say which one it missed. Or it may have been
    // stopped for printing too much, before it could answer in a file.
    let has_flooded = probe.output.run.ending == Ending::OutputLimit;
    let flooding = has_flooded.then(|| Feed { may_flood_stdout: true, ..probe.feed.clone() });
    let time = setup.limits.time.min(quick_time + probe.output.run.time);
    for feed in [with_every_input(&probe.feed, &ways), flooding].into_iter().flatten() {
        if !probe.has_answered
            && !matches!(probe.outcome, Outcome::TimedOut)
            && let Ok(retry) = prober.probe(feed, time)
            && retry.has_answered
        {
            probe = retry;
        }
    }
    if probe.has_answered {
        // A file from which the program took our input is no table.
        let Feed { withheld_tables, input_files, .. } = &mut probe.feed;
        withheld_tables.retain(|name| !input_files.contains(name));
    }
    probe.feed.may_flood_stdout = probe.output.place != AnswerPlace::Stdout;
    Ok(probe)
}

/// Adds to `feed` every file name that sounds like an input's. Returns `None` if it has them all.
fn with_every_input(feed: &Feed, ways: &[Feed]) -> Option<Feed> {
    let mut fuller = feed.clone();
    for way in ways.iter().filter(|way| way.naming == InputNaming::NotNeeded) {
        for name in &way.input_files {
            if names::likelihood(name) == Likelihood::Input && !fuller.input_files.contains(name) {
                fuller.input_files.push(name.clone());
            }
        }
    }
    (fuller.input_files != feed.input_files).then_some(fuller)
}

/// Lists the feeds to try, the likeliest first.
fn ways(
    literals: &[&Literal],
    mut names: Vec<PathBuf>,
    copy: &PrivateCopy,
    setup: &Setup,
) -> Vec<Feed> {
    names.retain(|name| !copy.files.iter().any(|(own, _)| own == name));
    let tables: Vec<_> = names
        .iter()
        .filter_map(|name| tables::find(name, copy, setup.problem))
        .take(MAX_TABLES)
        .collect();
    names.retain(|name| !tables.iter().any(|(table, _)| table == name));
    let mut withheld_tables = names.clone();
    withheld_tables.retain(|name| tables::is_withheld(name, copy, setup.problem));
    withheld_tables.truncate(MAX_GUESSES);
    let (mut likely, mut unlikely): (Vec<_>, Vec<_>) =
        names.into_iter().partition(|name| names::likelihood(name) <= Likelihood::File);
    likely.truncate(MAX_GUESSES);
    unlikely.truncate(MAX_GUESSES);
    let mut old_inputs = tables::old_inputs(copy, setup.problem);
    old_inputs.retain(|name| !likely.contains(name));
    likely.extend(old_inputs.into_iter().take(MAX_GUESSES));
    // What looked like a table may yet be an old input, cut short or for another problem.
    unlikely.extend(tables.iter().map(|(name, _)| name.clone()));

    let standard = Feed {
        // A script's error names the folder that it misses. And it may fail if a folder that it
        // makes is already there.
        folders: if copy.language.is_script() { Vec::new() } else { names::folders(literals) },
        tables: Arc::new(tables),
        withheld_tables,
        answers_in: setup.output_file.clone().map_or(AnswersIn::Anywhere, AnswersIn::File),
        ..Feed::default()
    };
    let by_name = |name: PathBuf| Feed { input_files: vec![name], ..standard.clone() };
    if let Some(name) = &setup.input_file {
        return vec![by_name(name.clone())];
    }
    let mut ways = vec![standard.clone()];
    ways.extend(likely.into_iter().map(by_name));
    for naming in [InputNaming::OneArgument, InputNaming::TwoArguments, InputNaming::Typed] {
        ways.push(told_the_name(&standard, naming));
    }
    ways.extend(unlikely.into_iter().map(by_name));
    ways
}

/// Gives a feed that tells the program the name. It has `input.in.in` too, since some programs add
/// `.in` themselves.
fn told_the_name(feed: &Feed, naming: InputNaming) -> Feed {
    let input_files = vec![INPUT_NAME.into(), format!("{INPUT_NAME}.in").into()];
    Feed { naming, input_files, ..feed.clone() }
}

impl Prober<'_> {
    /// A way that fails does not stop the others. Its error counts only if no way works.
    fn search(&self, ways: &[Feed], time: Duration, max_time_outs: usize) -> Result<Search> {
        let mut ways: VecDeque<Feed> = ways.iter().cloned().collect();
        let (mut first, mut first_error) = (None, None);
        let mut time_outs = 0;
        for _ in 0..MAX_PROBES {
            let Some(feed) = ways.pop_front() else { break };
            let probe = match self.probe(feed, time) {
                Ok(probe) => probe,
                Err(error) if error.is::<Interrupted>() || error.is::<NoEntryPoint>() => {
                    return Err(error);
                }
                Err(error) => {
                    first_error.get_or_insert(error);
                    continue;
                }
            };
            match &probe.outcome {
                Outcome::Taken => return Ok(Search { best: Ok(probe), may_need_more_time: false }),
                Outcome::Missing(name) => {
                    let better = self.with_file(&probe.feed, name.clone());
                    // The error is about a file that the judge can supply, so it must not become
                    // the verdict.
                    if !better.is_empty() {
                        ways = better.into_iter().chain(ways).collect();
                        continue;
                    }
                }
                Outcome::TimedOut => time_outs += 1,
                Outcome::Silent => {}
            }
            first.get_or_insert(probe);
            if time_outs == max_time_outs {
                break;
            }
        }
        let best = match first_error {
            Some(error) => Err(error),
            None => first.context(
                "the program opens too many missing files; name its input with --input-file",
            ),
        };
        Ok(Search { best, may_need_more_time: time_outs > 0 })
    }

    fn probe(&self, mut feed: Feed, time: Duration) -> Result<Probe> {
        let (problem, limits) = (self.setup.problem, Limits { time, ..self.setup.limits });
        let answered = self.program.run(&feed, problem, self.input.as_bytes(), &limits, None)?;
        let run = &answered.run;
        let answers = problem.answers_in(&run.stdout).len();
        let has_all = answers == self.cases && run.input != InputUse::Unread;
        let has_answered = has_all && !run.has_crashed();
        // A program that reads standard input and does nothing may only have waited for a key.
        let is_idle = feed.input_files.is_empty() && run.has_succeeded() && answers == 0;

        let uncaught = tool_errors::missing_file(&run.stderr.all()).map(PathBuf::from);
        let caught = tool_errors::missing_file(&run.stdout).map(PathBuf::from);
        let outcome = match uncaught.or(caught.filter(|name| stays_inside(name))) {
            _ if has_answered => Outcome::Taken,
            Some(name) if !stays_inside(&name) => bail!(
                "the program opens {}, and the judge cannot put a file there\n\
                 hint: use standard input and output, or a name with no folder, such as \"input.txt\"",
                Escaped(&name)
            ),
            Some(name) => {
                if !feed.withheld_tables.contains(&name)
                    && tables::is_withheld(&name, self.copy, problem)
                {
                    feed.withheld_tables.push(name.clone());
                }
                Outcome::Missing(name)
            }
            None if feed.replaces_a_table() && answers == 0 => Outcome::Silent,
            None if has_all || (run.input == InputUse::Read && !is_idle) => Outcome::Taken,
            // No other way to give the input would cure this, and each try is slow to clean up.
            None if run.ending == Ending::ProcessLimit => Outcome::Taken,
            None if run.ending == Ending::TimeLimit => Outcome::TimedOut,
            None => Outcome::Silent,
        };
        Ok(Probe { feed, output: answered, has_answered, outcome })
    }

    /// Lists the feeds that add to `feed` what a program needs after it missed `name`, the
    /// likeliest first.
    fn with_file(&self, feed: &Feed, name: PathBuf) -> Vec<Feed> {
        // A program that asks for a name has taken the input's first line, T, for one.
        let is_t = name.file_stem().is_some_and(|stem| *stem == *self.cases.to_string());
        if is_t && feed.naming != InputNaming::Typed {
            return vec![told_the_name(feed, InputNaming::Typed)];
        }
        let with_folder = |folder: &Path| Feed {
            folders: [&feed.folders[..], &[folder.into()]].concat(),
            ..feed.clone()
        };
        let with_input = |name: PathBuf| Feed {
            input_files: [&feed.input_files[..], &[name]].concat(),
            ..feed.clone()
        };
        let parent = name.parent().unwrap_or(Path::new(""));

        if feed.input_files.contains(&name) {
            // The file was there, so the program may have changed into the folder that it missed
            // last.
            let inside = feed.folders.last().map(|folder| folder.join(&name));
            return inside
                .filter(|it| !feed.input_files.contains(it))
                .map(with_input)
                .into_iter()
                .collect();
        }
        if feed.tables.iter().any(|(table, _)| *table == name) || feed.folders.contains(&name) {
            Vec::new()
        } else if let Some(table) = tables::find(&name, self.copy, self.setup.problem) {
            vec![Feed { tables: Arc::new([&feed.tables[..], &[table]].concat()), ..feed.clone() }]
        } else if parent.file_name().is_some() && !feed.folders.iter().any(|it| it == parent) {
            // The name may be an output's, and then the folder is all that the program needs.
            vec![with_folder(parent)]
        } else if name.extension().is_none() {
            vec![with_input(name.clone()), with_folder(&name)]
        } else {
            vec![with_input(name)]
        }
    }
}
