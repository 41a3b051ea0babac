//! Takes a source one way: copy it, build it, and find its feed.
//!
//! If the likeliest interpretation does not answer a small file, the judge tries the others,
//! changing one thing at a time. If the program still does not build or start, the judge
//! checks that a tiny right program does, so that neither a broken compiler nor the sandbox is blamed on
//! the student.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::build::{Build, build, ensure_tools_work};
use super::copy::{AbsolutePaths, ImportPreference, PrivateCopy};
use super::interpretation::Interpretation;
use super::language::Language;
use super::probing;
use super::runnable::Solution;
use super::setup::Setup;
use super::source::Source;
use super::tool_errors::NoEntryPoint;
use crate::process::{self, Ending, InputUse, Interrupted, Limits};

pub enum Prepared {
    Ready(Box<Solution>),
    CompileError { language: Language, errors: Vec<u8>, sources: Vec<PathBuf> },
}

/// How far an interpretation got on a small file, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    NotBuilt,
    /// Something is missing, such as a library.
    NotJudged,
    NoEntryPoint,
    Crashed,
    Ran,
    Answered,
}

/// What one try showed, beside its result.
#[derive(Clone, Copy)]
struct Evidence {
    progress: Progress,
    has_ambiguous_import: bool,
    may_run_as_written: bool,
}

impl Prepared {
    /// Fails if the source cannot be judged here, which is not the solution's fault.
    pub fn from_source(path: &Path, setup: &Setup) -> Result<Self> {
        let likeliest = Interpretation::likeliest(path, setup)?;
        let (result, evidence) = try_interpretation(path, likeliest, setup)?;
        let was_built = evidence.progress > Progress::NotBuilt;
        let needed = if was_built { Progress::Answered } else { Progress::Ran };
        let (mut tries, mut furthest) = (next_tries(likeliest, evidence), evidence.progress);
        while !tries.is_empty() {
            let other = tries.remove(0);
            let (result, evidence) = try_interpretation(path, other, setup)?;
            if evidence.progress >= needed {
                return result;
            }
            // One cause is cured, and a second shows: Python 2 builds it, but it needs its neighbour.
            if evidence.progress > furthest {
                furthest = evidence.progress;
                tries.extend(next_tries(other, evidence));
            }
        }
        let may_be_the_tools = matches!(
            evidence.progress,
            Progress::NotBuilt | Progress::NotJudged | Progress::Crashed
        );
        // A tool that is missing has an error of its own.
        if may_be_the_tools && likeliest.language.tool().is_ok() {
            ensure_tools_work(likeliest.language, setup)?;
        }
        result
    }

    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Ready(solution) => Some(solution),
            Self::CompileError { .. } => None,
        }
    }

    /// The user's files that the program is made of.
    pub fn sources(&self) -> &[PathBuf] {
        match self {
            Self::Ready(solution) => &solution.program.sources,
            Self::CompileError { sources, .. } => sources,
        }
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Self::Ready(solution) => solution.program.language,
            Self::CompileError { language, .. } => Some(*language),
        }
    }
}

impl Solution {
    /// Builds the same source under Python 2, if it was only guessed to be Python 3.
    /// Each probe of the new program gets at most `time`.
    pub fn as_python_2(&self, time: Duration) -> Option<Self> {
        let (path, first, setup) = self.origin.as_ref()?;
        let language = first.other_language.filter(|&other| other == Language::Python2)?;
        rebuilt(
            path,
            Interpretation { language, other_language: None, ..*first },
            &within(time, setup),
        )
    }

    /// Builds the same source without moving its paths. Returns `None` if that is not safe, or if
    /// the program then does not answer our input.
    pub fn as_written(&self) -> Option<Self> {
        let (path, first, setup) = self.origin.as_ref().filter(|_| self.may_run_as_written)?;
        // Without its input, the program may loop for ever. It gets little more time than it took.
        let setup = within(probing::QUICK_TIME + 2 * self.probe_time, setup);
        let as_written = Interpretation { paths: AbsolutePaths::AsWritten, ..*first };
        rebuilt(path, as_written, &setup).filter(|it| it.has_answered)
    }

    /// Builds the same source with sanitizers, if its language has them and they are not on yet.
    pub fn sanitized(&self, time: Duration) -> Option<Self> {
        let (path, first, setup) = self.origin.as_ref()?;
        if setup.sanitize || !first.language.can_be_sanitized() {
            return None;
        }
        rebuilt(path, *first, &Setup { sanitize: true, ..within(time, setup) })
    }
}

fn within(time: Duration, setup: &Setup) -> Setup {
    Setup { limits: Limits { time: time.min(setup.limits.time), ..setup.limits }, ..setup.clone() }
}

/// The source has been built once already, so a failure here is no error.
fn rebuilt(path: &Path, interpretation: Interpretation, setup: &Setup) -> Option<Solution> {
    match try_interpretation(path, interpretation, setup) {
        Ok((Ok(Prepared::Ready(solution)), _)) => Some(*solution),
        _ => None,
    }
}

/// The interpretations that differ from `first` in one thing which may have caused its failure.
fn next_tries(first: Interpretation, evidence: Evidence) -> Vec<Interpretation> {
    let mut tries = Vec::new();
    // A source that runs in both Pythons stays in the likelier.
    if let Some(language) = first.other_language
        && evidence.progress < Progress::Ran
    {
        tries.push(Interpretation { language, other_language: None, ..first });
    }
    if evidence.progress == Progress::Answered {
        return tries;
    }
    if first.has_class {
        tries.push(Interpretation { uses_driver: !first.uses_driver, ..first });
    }
    if evidence.has_ambiguous_import {
        tries.push(Interpretation { preference: ImportPreference::Neighbours, ..first });
    }
    if evidence.may_run_as_written {
        tries.push(Interpretation { paths: AbsolutePaths::AsWritten, ..first });
    }
    tries
}

/// Fails if the source cannot be read, or on Ctrl-C. The inner error says why it cannot be judged.
fn try_interpretation(
    path: &Path,
    interpretation: Interpretation,
    setup: &Setup,
) -> Result<(Result<Prepared>, Evidence)> {
    let Interpretation { language, preference, paths, .. } = interpretation;
    let source = Source::read(path, language.syntax())?;
    let (mut has_ambiguous_import, mut may_run_as_written) = (false, false);
    let copy = PrivateCopy::new(source, language, preference, paths, Some(setup));
    let outcome = copy.and_then(|mut copy| {
        let outcome = build_and_probe(&mut copy, interpretation, setup);
        has_ambiguous_import = copy.has_ambiguous_import;
        may_run_as_written = match &outcome {
            Ok((Prepared::Ready(solution), _)) => solution.may_run_as_written,
            Ok((Prepared::CompileError { errors, .. }, _)) => {
                copy.may_run_as_written() && copy.is_moved_path_to_blame(errors)
            }
            Err(_) => copy.may_run_as_written(),
        };
        outcome
    });
    ensure!(!process::is_interrupted(), Interrupted);
    let (result, progress) = match outcome {
        Ok((prepared, progress)) => (Ok(prepared), progress),
        Err(error) if error.is::<NoEntryPoint>() => (Err(error), Progress::NoEntryPoint),
        Err(error) => (Err(error), Progress::NotJudged),
    };
    Ok((result, Evidence { progress, has_ambiguous_import, may_run_as_written }))
}

fn build_and_probe(
    copy: &mut PrivateCopy,
    interpretation: Interpretation,
    setup: &Setup,
) -> Result<(Prepared, Progress)> {
    let Interpretation { language, uses_driver, .. } = interpretation;
    let program = match build(copy, setup.problem.drivers().filter(|_| uses_driver), setup)? {
        Build::Done(program) => Arc::from(program),
        Build::Failed(errors) => {
            let sources = copy.original_paths();
            return Ok((Prepared::CompileError { language, errors, sources }, Progress::NotBuilt));
        }
    };
    let probe = probing::find(&program, copy, uses_driver, setup);
    if let Err(error) = &probe {
        // A script misses what it imports only when it runs.
        copy.ensure_no_import_is_withheld(&error.to_string())?;
    }
    let probe = probe?;
    let run = &probe.output.run;
    // A script that reads and prints nothing only defines things, as a module does.
    let has_done_nothing = run.has_succeeded()
        && run.input != InputUse::Read
        && run.stdout.is_empty()
        && run.stderr.head.is_empty();
    ensure!(!(language.is_script() && has_done_nothing), NoEntryPoint);
    let progress = if probe.has_answered() {
        Progress::Answered
    } else if run.has_crashed() {
        Progress::Crashed
    } else {
        Progress::Ran
    };
    let withheld = probe.feed.withheld_tables.iter();
    let refusals: Vec<_> = withheld.map(|name| (name.clone(), copy.refusal(name))).collect();
    let mut solution = Solution::new(program, Some(probe.feed), probe.output.place, setup.problem);
    solution.has_answered = progress == Progress::Answered;
    solution.supplied_files = probe.supplied_files;
    // As written, the program would be refused those tables too, and might not say so.
    solution.may_run_as_written = copy.may_run_as_written() && refusals.is_empty();
    solution.refusals = refusals;
    if run.ending != Ending::TimeLimit {
        solution.probe_time = run.time;
    }
    solution.origin = Some((copy.source().path.clone(), interpretation, setup.clone()));
    Ok((Prepared::Ready(Box::new(solution)), progress))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_may_have_caused_the_failure_is_changed() {
        let first = Interpretation {
            language: Language::Python3,
            other_language: Some(Language::Python2),
            has_class: false,
            uses_driver: false,
            preference: ImportPreference::Installed,
            paths: AbsolutePaths::Moved,
        };
        let python_2 =
            Interpretation { language: Language::Python2, other_language: None, ..first };
        let as_written = Interpretation { paths: AbsolutePaths::AsWritten, ..first };
        for (progress, expected) in [
            (Progress::NotBuilt, vec![python_2, as_written]),
            (Progress::NoEntryPoint, vec![python_2, as_written]),
            (Progress::Crashed, vec![python_2, as_written]),
            (Progress::Ran, vec![as_written]),
            (Progress::Answered, vec![]),
        ] {
            let evidence =
                Evidence { progress, has_ambiguous_import: false, may_run_as_written: true };
            assert_eq!(next_tries(first, evidence), expected, "{progress:?}");
        }
    }
}
