//! `grade`: marks every source for one problem.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gcj_io::internal::escape_path;

use super::marking::{self, HandBack};
use super::options::JudgingOptions;
use super::{Exit, print};
use crate::finding::submissions::{Submission, Submissions};
use crate::marking::{HandedBack, Marked, Marker};
use crate::process::{self, Interrupted};
use crate::report::grades::{Grade, Grades};
use crate::report::json;
use crate::report::out_folder::Layout;
use crate::solution::{Language, Prepared};

const LAYOUT: Layout = Layout { table: "grades", folder: "reports", text: "report.txt" };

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
    let marker = marking::marker(invocation, options)?;
    // Our own earlier files are not worth naming as skipped.
    let own_folder = out.and_then(|out| out.join(LAYOUT.folder).canonicalize().ok());
    let is_own = |path: &Path| {
        own_folder.as_ref().is_some_and(|own| path.starts_with(own)) && LAYOUT.is_ours(path)
    };
    let found = Submissions::find(&arguments.paths, is_own)?;
    ensure!(!found.sources.is_empty(), "found no source file to grade");

    let hand_back = HandBack::open(out, LAYOUT)?;
    let names: Vec<&Path> = found.sources.iter().map(|source| source.name.as_path()).collect();
    let jobs = options.common.jobs_for_sources();
    let grades =
        hand_back.mark_each(&names, jobs, |index| grade(&found.sources[index], &marker))?;

    let table = Grades {
        problem: options.problem,
        sets: &marker.plan.sets,
        grades: &grades,
        skipped: &found.skipped,
        notes: &marker.plan.notes,
    };
    let marked = grades.iter().filter(|grade| grade.mark.is_ok());
    let marked = marked.map(|grade| escape_path(&grade.name)).collect();
    let is_written = hand_back.finish(&table.to_csv()?, marker.subject(), marked);
    print(&if options.common.json { json::to_text(&table.to_json()) } else { table.to_text() })?;

    let is_complete =
        grades.iter().all(|grade| grade.mark.is_ok()) && is_written && !process::is_interrupted();
    Ok(if is_complete { Exit::Success } else { Exit::CouldNotJudge })
}

/// Also returns the files to hand back.
fn grade(submission: &Submission, marker: &Marker) -> (Grade, HandedBack) {
    let (path, name) = (&submission.path, submission.name.clone());
    let prepared = Prepared::from_source(path, &marker.setup);
    let language = match &prepared {
        Ok(prepared) => prepared.language(),
        Err(_) => marker.setup.language.or(Language::of(path)),
    };
    match prepared.and_then(|prepared| marker.mark(path, &prepared, "counterexample")) {
        Ok(Marked { mark, text, mut files }) => {
            files.push((LAYOUT.text.into(), text.into()));
            (Grade { name, language, mark: Ok(mark) }, files)
        }
        Err(error) => {
            let mut files = Vec::new();
            if !error.is::<Interrupted>() {
                files.push((LAYOUT.text.into(), format!("not judged: {error:#}\n").into()));
            }
            (Grade { name, language, mark: Err(format!("{error:#}")) }, files)
        }
    }
}
