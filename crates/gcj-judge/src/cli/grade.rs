//! `grade`: marks a class.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gcj_io::internal::escape_path;
use indicatif::ProgressBar;

use super::options::JudgingOptions;
use super::quoting::quoted_path;
use super::{Exit, print, progress, warn};
use crate::finding::submissions::{Submission, Submissions};
use crate::judging::{self, Failure, Observer, Plan, Settings, Verdict, side_by_side};
use crate::process::{self, Interrupted};
use crate::report::grades::{Grade, Grades, Mark};
use crate::report::{Report, json, save, text};
use crate::solution::{Language, Prepared};

const REPORTS_FOLDER: &str = "reports";

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    options: JudgingOptions,
    /// Write grades.csv here, and a report and counterexample for each submission
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Source files, or folders to search at any depth
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

struct Grader<'a> {
    invocation: &'a str,
    options: &'a JudgingOptions,
    settings: Settings,
    plan: Plan,
    reports: Option<PathBuf>,
    bar: ProgressBar,
    has_failed_to_write: AtomicBool,
}

pub(super) fn run(invocation: &str, arguments: &Arguments) -> Result<Exit> {
    process::handle_signals();
    let options = &arguments.options;
    // No search, and no marks from shrinking: both would depend on how fast the machine is.
    let settings = Settings { counts_shrunk_input: false, ..options.settings(Duration::ZERO, 1)? };
    let plan = Plan::new(&settings)?;
    let reports = arguments.out.as_ref().map(|out| out.join(REPORTS_FOLDER));
    let found = Submissions::find(&arguments.paths, reports.as_deref())?;
    ensure!(!found.sources.is_empty(), "found no source file to grade");
    if let Some(folder) = &reports {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", escape_path(folder)))?;
    }

    let bar = progress::start("{elapsed}: {bar:20} {pos} of {len} graded; {wide_msg}");
    let has_failed_to_write = AtomicBool::new(false);
    let grader = Grader { invocation, options, settings, plan, reports, bar, has_failed_to_write };
    let grades = grader.grade_all(&found.sources)?;

    let table = Grades {
        problem: options.problem,
        sets: &grader.plan.sets,
        grades: &grades,
        skipped: &found.skipped,
        notes: &grader.plan.notes,
    };
    if let Some(out) = &arguments.out {
        let path = out.join("grades.csv");
        let written = fs::write(&path, table.to_csv()?);
        grader.warn_if_failed(
            written.with_context(|| format!("cannot write {}", escape_path(&path))),
        );
    }
    print(&if options.json { json::to_text(&table.to_json()) } else { table.to_text() })?;

    let is_complete = grades.iter().all(|grade| grade.mark.is_ok())
        && !grader.has_failed_to_write.load(Relaxed)
        && !process::is_interrupted();
    Ok(if is_complete { Exit::Success } else { Exit::CouldNotJudge })
}

impl Grader<'_> {
    fn grade_all(&self, submissions: &[Submission]) -> Result<Vec<Grade>> {
        self.bar.set_length(submissions.len() as u64);
        let slots: Vec<OnceLock<Grade>> = submissions.iter().map(|_| OnceLock::new()).collect();
        side_by_side(self.options.jobs_for_sources(), submissions.len(), |index| {
            self.bar.set_message(escape_path(&submissions[index].name));
            let grade = self.grade(&submissions[index]);
            slots[index].get_or_init(|| grade);
            self.bar.inc(1);
        })?;
        self.bar.finish_and_clear();
        Ok(slots.into_iter().filter_map(OnceLock::into_inner).collect())
    }

    fn grade(&self, submission: &Submission) -> Grade {
        let prepared = Prepared::from_source(&submission.path, &self.options.setup(&self.settings));
        let language = match &prepared {
            Ok(prepared) => prepared.language(),
            Err(_) => self.options.language.or(Language::of(&submission.path)),
        };
        let mark = prepared.and_then(|prepared| self.mark(submission, &prepared));
        if let (Err(error), Some(folder)) = (&mark, self.folder_of(submission))
            && !error.is::<Interrupted>()
        {
            self.warn_if_failed(write_report(&folder, &format!("not judged: {error:#}\n")));
        }
        Grade {
            name: submission.name.clone(),
            language: language.map(|language| language.name()),
            mark: mark.map_err(|error| format!("{error:#}")),
        }
    }

    fn mark(&self, submission: &Submission, prepared: &Prepared) -> Result<Mark> {
        let judgement = judging::judge(&self.settings, &self.plan, prepared, &Unwatched)?;
        if judgement.sets.iter().any(|result| result.verdict == Verdict::Interrupted) {
            return Err(Interrupted.into());
        }
        // As its author would type it, from the folder that it lies in.
        let file = quoted_path(Path::new(submission.path.file_name().unwrap_or_default()));
        let mut report = Report {
            settings: &self.settings,
            prepared,
            judgement: &judgement,
            invocation: self.invocation,
            repeat: &|set| {
                format!("{} --budget 0 {file}", self.options.repeat_command(self.invocation, set))
            },
            saved_as: None,
        };
        if let Some(folder) = self.folder_of(submission) {
            self.warn_if_failed(hand_back(&folder, &mut report));
        }
        Ok(Mark::new(&report))
    }

    fn folder_of(&self, submission: &Submission) -> Option<PathBuf> {
        Some(self.reports.as_ref()?.join(submission.folder_name()))
    }

    /// The marks are worth having without their files.
    fn warn_if_failed(&self, written: Result<()>) {
        if let Err(error) = written {
            self.has_failed_to_write.store(true, Relaxed);
            self.bar.suspend(|| warn(format_args!("{error:#}")));
        }
    }
}

fn hand_back(folder: &Path, report: &mut Report) -> Result<()> {
    match report.judgement.counterexample() {
        // The folder is handed to the student, who has no use for the coach's path.
        Some(found) => {
            report.saved_as = save::save(folder, &found.attempt)?.file_name().map(PathBuf::from)
        }
        None => save::set_earlier_pair_aside(folder)?,
    }
    let text = text::introduction(report.prepared) + &report.to_text();
    write_report(folder, &anstream::adapter::strip_str(&text).to_string())
}

fn write_report(folder: &Path, text: &str) -> Result<()> {
    let path = folder.join("report.txt");
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, text));
    written.with_context(|| format!("cannot write {}", escape_path(&path)))
}

/// The progress line counts submissions, not their files.
struct Unwatched;

impl Observer for Unwatched {
    fn working_on(&self, _activity: &str) {}

    fn found(&self, _failure: &Failure) {}
}
