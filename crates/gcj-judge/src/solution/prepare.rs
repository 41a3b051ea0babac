//! Takes a source through copying, building and finding its feed.
//!
//! A source may have several *interpretations*: Python 3 or Python 2, with a TopCoder driver or
//! without, with its paths moved or as written. The likeliest one is used unless another gets
//! plainly further on a small file. If the program does not build or start, the judge first checks
//! that a tiny right program does, so that a broken compiler is not blamed on the student.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use gcj_io::internal::escape_path;

use super::build::{Build, build, ensure_tools_work};
use super::copy::{AbsolutePaths, ImportPreference, PrivateCopy};
use super::language::Language;
use super::runnable::Solution;
use super::setup::Setup;
use super::source::Source;
use super::tool_errors::NoEntryPoint;
use super::{drivers, feed};
use crate::process::{Ending, InputUse, Interrupted, Limits};

pub(crate) enum Prepared {
    Ready(Box<Solution>),
    CompileError { language: Language, errors: Vec<u8>, sources: Vec<PathBuf> },
}

/// One way to understand a source.
#[derive(Clone, Copy, PartialEq)]
struct Interpretation {
    language: Language,
    needs_driver: bool,
    preference: ImportPreference,
    paths: AbsolutePaths,
}

/// How far an interpretation got on a small file, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    NotBuilt,
    Crashed,
    Ran,
    Answered,
}

impl Prepared {
    /// Fails if the source cannot be judged here, which is not the solution's fault.
    pub fn from_source(path: &Path, setup: &Setup) -> Result<Self> {
        let interpretations = interpretations(path, setup)?;
        let copy_for = |interpretation: Interpretation| {
            let source = Source::read(path, interpretation.language.syntax())?;
            PrivateCopy::new(
                source,
                interpretation.language,
                interpretation.preference,
                interpretation.paths,
                setup.sandbox.clone(),
            )
        };
        let likeliest =
            copy_for(interpretations[0]).and_then(|copy| try_copy(copy, interpretations[0], setup));
        let progress = likeliest.as_ref().ok().map(|(_, progress)| *progress);
        for &interpretation in &interpretations[1..] {
            let needed = match progress {
                Some(Progress::Answered) => break,
                // A source that runs in both Pythons stays in the likelier.
                Some(Progress::Ran) if interpretation.language != interpretations[0].language => {
                    continue;
                }
                Some(Progress::NotBuilt) => Progress::Ran,
                _ => Progress::Answered,
            };
            let moved = Interpretation { paths: AbsolutePaths::Moved, ..interpretation };
            if interpretation.paths != interpretations[0].paths
                && !copy_for(moved).is_ok_and(|it| it.may_run_as_written())
            {
                continue;
            }
            let copy = copy_for(interpretation);
            let installed =
                Interpretation { preference: ImportPreference::Installed, ..interpretation };
            if interpretation != installed
                && !copy_for(installed).is_ok_and(|it| it.has_ambiguous_import)
            {
                continue;
            }
            match copy.and_then(|copy| try_copy(copy, interpretation, setup)) {
                Ok((prepared, progress)) if progress >= needed => return Ok(prepared),
                Err(error) if error.is::<Interrupted>() => return Err(error),
                _ => {}
            }
        }

        let (prepared, progress) = likeliest?;
        if progress <= Progress::Crashed {
            ensure_tools_work(interpretations[0].language, setup)?;
        }
        Ok(prepared)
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
    pub fn as_python_2(&self) -> Option<Self> {
        let (path, setup) = self.origin.as_ref()?;
        let is_possible =
            |interpretation: &Interpretation| interpretation.language == Language::Python2;
        if self.program.language != Some(Language::Python3)
            || !interpretations(path, setup).ok()?.iter().any(is_possible)
        {
            return None;
        }
        rebuilt(path, &Setup { language: Some(Language::Python2), ..setup.clone() })
    }

    /// Builds the same source without moving its paths. Returns `None` if that is not safe, or if
    /// the program then does not answer our input.
    pub fn as_written(&self) -> Option<Self> {
        let (path, setup) = self.origin.as_ref().filter(|_| self.program.may_run_as_written)?;
        // Without its input, the program may loop for ever. It gets little more time than it took.
        let time = setup.limits.time.min(feed::QUICK_TIME + 2 * self.probe_time);
        let (paths, limits) = (Some(AbsolutePaths::AsWritten), Limits { time, ..setup.limits });
        rebuilt(path, &Setup { paths, limits, ..setup.clone() }).filter(|it| it.has_answered)
    }

    /// Builds the same source with sanitizers, if its language has them and they are not on yet.
    pub fn sanitized(&self) -> Option<Self> {
        let (path, setup) = self.origin.as_ref()?;
        let language = self.program.language;
        if setup.sanitize || !language?.can_be_sanitized() {
            return None;
        }
        rebuilt(path, &Setup { language, sanitize: true, ..setup.clone() })
    }
}

/// The source has been built once already, so a failure here is no error.
fn rebuilt(path: &Path, setup: &Setup) -> Option<Solution> {
    match Prepared::from_source(path, setup) {
        Ok(Prepared::Ready(solution)) => Some(*solution),
        _ => None,
    }
}

/// Lists the interpretations of a source, the likeliest first.
fn interpretations(path: &Path, setup: &Setup) -> Result<Vec<Interpretation>> {
    ensure!(
        !path.is_dir(),
        "{} is a folder; give the file that starts the program",
        escape_path(path)
    );
    let Some(language) = setup.language.or(Language::of(path)) else {
        let mut known: Vec<&str> =
            Language::ALL.iter().flat_map(|it| it.extensions()).copied().collect();
        known.dedup();
        known.push("ipynb");
        bail!(
            "the judge cannot tell the language of {}; name it with --language, or use one of these \
             endings: .{}",
            escape_path(path),
            known.join(" .")
        );
    };
    let source = Source::read(path, language.syntax())?;
    ensure!(
        setup.sandbox.as_ref().is_none_or(|sandbox| sandbox.may_copy(path)),
        "{} is a link that leads out of its student's folder",
        escape_path(path)
    );
    let languages = match setup.language {
        Some(stated) => vec![stated],
        None => language.possibilities(&source),
    };
    let mut interpretations = Vec::new();
    for preference in [ImportPreference::Installed, ImportPreference::Neighbours] {
        for needs_driver in drivers::choices(&source, setup.problem) {
            for &language in &languages {
                if !needs_driver || language.has_driver() {
                    let paths = setup.paths.unwrap_or(AbsolutePaths::Moved);
                    interpretations.push(Interpretation {
                        language,
                        needs_driver,
                        preference,
                        paths,
                    });
                }
            }
        }
    }
    if setup.paths.is_none() {
        for moved in interpretations.clone() {
            interpretations.push(Interpretation { paths: AbsolutePaths::AsWritten, ..moved });
        }
    }
    Ok(interpretations)
}

fn try_copy(
    mut copy: PrivateCopy,
    interpretation: Interpretation,
    setup: &Setup,
) -> Result<(Prepared, Progress)> {
    let Interpretation { language, needs_driver, .. } = interpretation;
    let program = match build(&mut copy, needs_driver, setup)? {
        Build::Done(program) => Arc::from(program),
        Build::Failed(errors) => {
            let sources = copy.original_paths();
            return Ok((Prepared::CompileError { language, errors, sources }, Progress::NotBuilt));
        }
    };
    let probe = feed::find(&program, &copy, needs_driver, setup)?;
    let run = &probe.output.run;
    // A script that reads and prints nothing only defines things, as a module does.
    let has_done_nothing = run.has_succeeded()
        && run.input != InputUse::Read
        && run.stdout.is_empty()
        && run.stderr.head.is_empty();
    ensure!(!(language.is_script() && has_done_nothing), NoEntryPoint);
    let progress = if probe.has_answered {
        Progress::Answered
    } else if run.has_crashed() {
        Progress::Crashed
    } else {
        Progress::Ran
    };
    let mut solution = Solution::new(program, Some(probe.feed), probe.output.place, setup.problem);
    solution.has_answered = probe.has_answered;
    if probe.output.run.ending != Ending::TimeLimit {
        solution.probe_time = probe.output.run.time;
    }
    solution.origin = Some((
        copy.source().path.clone(),
        Setup { paths: Some(interpretation.paths), ..setup.clone() },
    ));
    Ok((Prepared::Ready(Box::new(solution)), progress))
}
