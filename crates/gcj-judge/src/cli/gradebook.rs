//! `gradebook`: marks a whole round, with one row for each student.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gcj_io::internal::escape_path;
use gcj_testkit::testdata::AnyProblem;

use super::marking::{self, HandBack};
use super::options::{CommonOptions, JudgingOptions};
use super::parsers::problem_parser;
use super::{Exit, print, warn};
use crate::finding::students::Download;
use crate::marking::{FEEDBACK_NAME, Marker, mark_student};
use crate::report::gradebook::Gradebook;
use crate::report::json;
use crate::report::out_folder::Layout;
use crate::{problems, process};

const LAYOUT: Layout = Layout { table: "gradebook", folder: "feedback", text: FEEDBACK_NAME };

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A folder or a zip, in which each folder, zip or loose file is a student
    path: PathBuf,
    /// The problems to mark [default: Code Jam's four]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = problem_parser())]
    problems: Vec<&'static dyn AnyProblem>,
    /// Write gradebook.csv here, and feedback for each student
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    options: CommonOptions,
}

pub(super) fn run(invocation: &'static str, arguments: &Arguments) -> Result<Exit> {
    process::handle_signals();
    let (path, out) = (&arguments.path, arguments.out.as_deref());
    let markers = markers(invocation, arguments)?;
    let download = Download::open(path, out)?;
    let students = &download.students;
    ensure!(!students.is_empty(), "found no student in {}", escape_path(path));
    ensure!(
        out.and_then(|out| out.canonicalize().ok()) != Some(path.canonicalize()?),
        "--out needs a folder of its own, or the marks would be taken for a student's work"
    );

    let hand_back = HandBack::open(out, LAYOUT)?;
    let names: Vec<&Path> = students.iter().map(|student| Path::new(&student.name)).collect();
    let rows = hand_back.mark_each(&names, arguments.options.jobs_for_sources(), |index| {
        mark_student(&students[index], download.unpack(&students[index]), &markers)
    })?;

    let problems = markers.iter().map(|marker| marker.settings.problem.name()).collect();
    let book = Gradebook { problems, rows };
    let subject = markers.iter().map(Marker::subject).collect();
    let is_written = hand_back.finish(&book.to_csv()?, subject, marks_in(&book));
    print(&if arguments.options.json { json::to_text(&book.to_json()) } else { book.to_text() })?;

    let is_complete = book.rows.iter().all(|row| row.is_complete) && is_written;
    Ok(if is_complete { Exit::Success } else { Exit::CouldNotJudge })
}

fn markers(invocation: &'static str, arguments: &Arguments) -> Result<Vec<Marker>> {
    let mut markers = Vec::new();
    for problem in problems::all() {
        let is_asked = match arguments.problems[..] {
            [] => problem.handouts().letter.is_some(),
            _ => arguments.problems.iter().any(|asked| asked.name() == problem.name()),
        };
        if is_asked {
            let options =
                JudgingOptions { problem, language: None, common: arguments.options.clone() };
            let marker = marking::marker(invocation, &options)?;
            for note in &marker.plan.notes {
                warn(format_args!("{}: {note}", problem.name()));
            }
            markers.push(marker);
        }
    }
    Ok(markers)
}

/// A name for each total and each problem's mark that the table holds.
fn marks_in(book: &Gradebook) -> BTreeSet<String> {
    let mut marks = BTreeSet::new();
    for row in &book.rows {
        if row.is_complete {
            marks.insert(row.name.clone());
        }
        for (problem, grade) in book.problems.iter().zip(&row.grades) {
            if grade.as_ref().is_some_and(|grade| grade.mark.is_ok()) {
                marks.insert(format!("{}/{problem}", row.name));
            }
        }
    }
    marks
}
