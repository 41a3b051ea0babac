//! Finds a source's feed, by trying each way of giving it one small file. Each try is a *probe*.
//!
//! The ways are: standard input; a file that the source or its error message names; and a file
//! whose name the program is told. For example, if the probe on standard input ends with
//! "No such file: 'B.in'", the next probe puts the input in `B.in`. The first way in which the program
//! prints its answers and nothing else wins, whether they are right or not. If there is none, the
//! way in which it got furthest does.
//!
//! `ways` lists the feeds, from the file `names` in the source and the user's own `data_files`.

mod data_files;
mod names;
mod ways;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use gcj_io::text::Escaped;
use gcj_testkit::lines::line_count;
use gcj_testkit::testdata::file_of;

use self::data_files::{DataFile, DataFiles};
use crate::process::{Ending, InputUse, Interrupted, Limits, Run};
use crate::solution::answers::AnswerPlace;
use crate::solution::copy::PrivateCopy;
use crate::solution::feed::{AnswersIn, Feed, InputNaming};
use crate::solution::program::{Program, RunOutput};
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
const MAX_PROBES: usize = 64;

/// How far the program got with a feed, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Uptake {
    Ignored,
    /// It read the input, and then crashed or gave too few answers.
    Read,
    /// It read the input, and had not ended when the time ran out.
    StillWorking,
    /// The same, but an argument made it leave alone the standard input that it otherwise reads. So
    /// that was for a prompt, even if the program has yet to open the file.
    WorkingOnArgument,
    /// It gave an answer in the problem's form for each case, among other lines such as a prompt.
    Answered,
    AnsweredCleanly,
}

/// One run of the program on the small file, with one feed.
pub(in crate::solution) struct Probe {
    pub feed: Feed,
    pub output: RunOutput,
    /// The input files whose names the judge guessed, and which the user does not have.
    pub supplied_files: Vec<PathBuf>,
    uptake: Uptake,
    /// The feeds that supply a file which the program said is not there.
    next_ways: Vec<Feed>,
}

impl Probe {
    pub fn has_answered(&self) -> bool {
        self.uptake >= Uptake::Answered
    }

    fn is_at_work_on_its_argument(&self) -> bool {
        matches!(self.feed.naming, InputNaming::OneArgument | InputNaming::TwoArguments)
            && self.output.run.ending == Ending::TimeLimit
            && self.output.stdin == InputUse::Unread
            && !self.has_answered()
    }
}

/// What came of trying the ways in turn.
struct Search {
    /// The first of the ways in which the program got furthest. The error says why it cannot be judged.
    best: Result<Probe>,
    may_need_more_time: bool,
}

struct Prober<'a> {
    program: &'a Program,
    copy: &'a PrivateCopy,
    files: DataFiles<'a>,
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
    let files = DataFiles::new(copy, setup, cases.len());
    let prober = Prober { program, copy, files, setup, input: file_of(&cases), cases: cases.len() };

    let mut ways = ways::all(copy, &prober.files, setup);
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

    let Run { ending, time, .. } = probe.output.run;
    let retry_time = setup.limits.time.min(quick_time + time);
    // The program may open several inputs, and not say which one it missed.
    let has_hung_before_reading = ending == Ending::TimeLimit && probe.uptake == Uptake::Ignored;
    if !has_hung_before_reading && let Some(feed) = ways::with_every_input(&probe.feed, &ways) {
        prober.retry(&mut probe, feed, retry_time);
    }
    // It may have been stopped for printing too much, before it could answer in a file.
    if ending == Ending::OutputLimit {
        let feed = Feed { may_flood_stdout: true, ..probe.feed.clone() };
        prober.retry(&mut probe, feed, retry_time);
    }

    // A program that has not answered yet may still mean to do so in the file that it has opened.
    let may_answer_in_a_file = !probe.has_answered() && probe.output.has_written_a_file;
    probe.feed.may_flood_stdout = probe.output.place != AnswerPlace::Stdout || may_answer_in_a_file;
    if setup.input_file.is_none() && probe.feed.naming == InputNaming::NotNeeded {
        probe.supplied_files = probe.feed.input_files.clone();
        probe.supplied_files.retain(|name| !prober.files.exists(name));
    }
    Ok(probe)
}

impl Prober<'_> {
    /// A way that fails does not stop the others. Its error counts only if the program reads the
    /// input in no way. The search ends after `max_slow_probes` that were slow and did not win.
    fn search(&self, ways: &[Feed], time: Duration, max_slow_probes: usize) -> Result<Search> {
        let mut ways: VecDeque<Feed> = ways.iter().cloned().collect();
        let (mut best, mut first_error): (Option<Probe>, _) = (None, None);
        let mut slow_probes = 0;
        for _ in 0..MAX_PROBES {
            let Some(feed) = ways.pop_front() else { break };
            let mut probe = match self.probe(feed, time) {
                Ok(probe) => probe,
                Err(error) if error.is::<Interrupted>() || error.is::<NoEntryPoint>() => {
                    return Err(error);
                }
                Err(error) => {
                    first_error.get_or_insert(error);
                    continue;
                }
            };
            let Run { ending, time: time_taken, .. } = probe.output.run;
            // No other way would cure too many processes, and each try is slow to clean up.
            if probe.uptake == Uptake::AnsweredCleanly || ending == Ending::ProcessLimit {
                return Ok(Search { best: Ok(probe), may_need_more_time: false });
            }
            if !probe.next_ways.is_empty() {
                // The error is about a file that the judge can supply, so it must not become the verdict.
                ways = probe.next_ways.drain(..).chain(ways).collect();
                continue;
            }

            let was_read_before = best.as_ref().is_some_and(|it| it.uptake > Uptake::Ignored);
            if ending == Ending::TimeLimit || (was_read_before && time_taken > QUICK_TIME) {
                slow_probes += 1;
            }
            if probe.uptake > Uptake::Ignored {
                // What the program read may have been the reply to its prompt for a name. The ways
                // that tell it the name go first, while there is time for them.
                ways.make_contiguous().sort_by_key(|way| way.naming == InputNaming::NotNeeded);
            }
            let has_read_stdin = best.as_ref().is_some_and(|it| it.output.stdin == InputUse::Read);
            if has_read_stdin && probe.is_at_work_on_its_argument() {
                probe.uptake = Uptake::WorkingOnArgument;
            }
            if best.as_ref().is_none_or(|best| probe.uptake > best.uptake) {
                best = Some(probe);
            }
            if slow_probes == max_slow_probes {
                break;
            }
        }
        let was_read = best.as_ref().is_some_and(|best| best.uptake > Uptake::Ignored);
        let best = match first_error {
            Some(error) if !was_read => Err(error),
            _ => best.context(
                "the program opens too many missing files; name its input with --input-file",
            ),
        };
        Ok(Search { best, may_need_more_time: !was_read && slow_probes > 0 })
    }

    /// If `probe` has not answered and `feed` does, that one takes its place.
    fn retry(&self, probe: &mut Probe, feed: Feed, time: Duration) {
        if !probe.has_answered()
            && let Ok(retry) = self.probe(feed, time)
            && retry.has_answered()
        {
            *probe = retry;
        }
    }

    fn probe(&self, feed: Feed, time: Duration) -> Result<Probe> {
        let (problem, limits) = (self.setup.problem, Limits { time, ..self.setup.limits });
        let output = self.program.run(&feed, problem, self.input.as_bytes(), &limits, None)?;
        let mut uptake = self.uptake(&feed, &output.run);
        let mut next_ways = Vec::new();

        let uncaught = tool_errors::missing_file(&output.run.stderr.all()).map(PathBuf::from);
        let caught = tool_errors::missing_file(&output.run.stdout).map(PathBuf::from);
        if uptake < Uptake::Answered
            && let Some(name) = uncaught.or(caught.filter(|name| stays_inside(name)))
        {
            uptake = Uptake::Ignored;
            next_ways = self.ways_with_file(&feed, name)?;
        }
        Ok(Probe { feed, output, supplied_files: Vec::new(), uptake, next_ways })
    }

    fn uptake(&self, feed: &Feed, run: &Run) -> Uptake {
        let answers = self.setup.problem.answers_in(&run.stdout).len();
        let has_all = answers == self.cases && run.input != InputUse::Unread;
        // A program that reads standard input and does nothing may only have waited for a key.
        let is_idle = feed.input_files.is_empty() && run.has_succeeded() && answers == 0;
        let has_read = has_all || (run.input == InputUse::Read && !is_idle);

        if has_all && !run.has_crashed() {
            let has_other_lines = line_count(&run.stdout) > answers;
            if has_other_lines { Uptake::Answered } else { Uptake::AnsweredCleanly }
        } else if !has_read || (feed.replaces_a_table && !has_all) {
            // Only answers show that a file was no table. A program reads its table too.
            Uptake::Ignored
        } else if run.ending == Ending::TimeLimit {
            Uptake::StillWorking
        } else {
            Uptake::Read
        }
    }

    /// Lists the feeds to try after the program missed the file `name`. Fails if the judge cannot
    /// supply that file.
    fn ways_with_file(&self, feed: &Feed, name: PathBuf) -> Result<Vec<Feed>> {
        if !stays_inside(&name) {
            bail!(
                "the program opens {}, and the judge cannot put a file there\n\
                 hint: use standard input and output, or a name with no folder, such as \"input.txt\"",
                Escaped(&name)
            );
        }
        // A program that asks for a name has taken the input's first line, T, for one.
        let is_t = name.file_stem().is_some_and(|stem| *stem == *self.cases.to_string());
        if is_t && feed.naming != InputNaming::Typed {
            return Ok(vec![ways::told_the_name(feed, InputNaming::Typed)]);
        }
        match self.files.find(&name) {
            DataFile::WithheldTable => bail!(self.copy.refusal(&name)),
            DataFile::Unreadable(error) => Err(error.context("the program needs a data file")),
            file => Ok(ways::after_missing(feed, name, file)),
        }
    }
}
