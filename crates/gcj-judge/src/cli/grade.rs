//! `grade`: marks every source for one problem.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gcj_io::internal::escape_path;

use super::batch::{self, Batch};
use super::options::JudgingOptions;
use super::{Exit, print};
use crate::finding::submissions::Submissions;
use crate::process;
use crate::report::grades::GradeTable;
use crate::report::json;
use crate::report::out_folder::OutNames;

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

pub(super) fn run(invocation: &'static str, arguments: &Arguments) -> Result<Exit> {
    process::handle_signals();
    let (options, out) = (&arguments.options, arguments.out.as_deref());
    let grader = batch::grader(options)?;
    let found = find_submissions(&arguments.paths, out)?;

    let names = found.sources.iter().map(|source| source.name.as_path()).collect();
    let batch = Batch::new(names, out, OutNames::GRADE)?;
    let (setup, writer) =
        (options.setup(), batch::feedback_writer(invocation, options.clone(), &grader));
    let rows = batch.mark_each(options.common.jobs_for_sources(), |index| {
        let source = &found.sources[index];
        writer.for_source(&grader.grade(&source.path, &source.name, &setup))
    })?;

    let table = GradeTable {
        problem: options.problem,
        sets: &grader.plan.sets,
        rows: &rows,
        skipped: &found.skipped,
        notes: &grader.plan.notes,
    };
    let marked = rows.iter().filter(|row| row.score.is_ok()).map(|row| escape_path(&row.name));
    let written = batch.finish(&table.to_csv()?, grader.subject(), marked.collect());
    print(&if options.common.json { json::to_text(&table.to_json()) } else { table.to_text() })?;
    written?;

    let is_complete = rows.iter().all(|row| row.score.is_ok()) && !process::is_interrupted();
    Ok(if is_complete { Exit::Success } else { Exit::CouldNotJudge })
}

fn find_submissions(paths: &[PathBuf], out: Option<&Path>) -> Result<Submissions> {
    // The judge's own earlier files are not worth naming as skipped.
    let own_folder = out.and_then(|out| out.join(OutNames::GRADE.folder).canonicalize().ok());
    let is_own = |path: &Path| {
        own_folder.as_ref().is_some_and(|own| path.starts_with(own))
            && OutNames::GRADE.is_ours(path)
    };
    let found = Submissions::find(paths, is_own)?;
    ensure!(!found.sources.is_empty(), "found no source file to grade");
    if let Some(out) = out {
        found.ensure_apart_from(out, paths)?;
    }
    Ok(found)
}
