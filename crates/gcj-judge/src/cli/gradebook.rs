//! `gradebook`: marks a whole round, with one row for each student.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, ensure};
use gcj_io::internal::{escape, escape_path};

use super::batch::{self, Batch};
use super::options::{CommonOptions, JudgingOptions};
use super::parsers::problem_parser;
use super::{Exit, inform, print, warn};
use crate::finding::download::{Download, Layout, SolutionGroups};
use crate::marking::{Grader, Round};
use crate::problems::{self, Problem};
use crate::process;
use crate::report::feedback::{self, FeedbackWriter};
use crate::report::gradebook::Gradebook;
use crate::report::out_folder::OutNames;
use crate::report::{json, roster};

const LAYOUT_HINT: &str = "hint: --list shows who has which files, and --layout says who is who: \
    `--layout plain` if each entry at the top is a student, or an expression such as \
    `--layout \"[^/]+/(?<name>[^/]+)/\"` for monday/ann/B.py";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The class's work, as a folder or a zip
    path: PathBuf,
    /// Whose each file is: moodle, canvas, blackboard, brightspace, plain, or a regular expression
    /// with a group `(?<name>...)` [default: the one that fits]
    #[arg(long, value_name = "NAME|REGEX")]
    layout: Option<String>,
    /// Show each student's files and what is passed over, and run nothing
    #[arg(long)]
    list: bool,
    /// The problems to mark [default: Code Jam's four]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = problem_parser())]
    problems: Vec<Problem>,
    /// Write gradebook.csv here, and feedback for each student
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    options: CommonOptions,
}

pub(super) fn run(invocation: &'static str, arguments: &Arguments) -> Result<Exit> {
    process::handle_signals();
    let layout = arguments.layout.as_deref().map(Layout::parse).transpose()?;
    let download = Download::open(&arguments.path, layout.as_ref(), arguments.out.as_deref())?;
    if !arguments.list {
        inform(roster::summary(&download));
    } else if arguments.options.json {
        print(&json::to_text(&roster::to_json(&download)))?;
    } else {
        print(&roster::to_text(&download))?;
    }

    let unowned_work = download.unowned_work();
    for (path, reason) in &unowned_work {
        let path = escape(path.as_bytes());
        warn(format_args!("{path} may hold a solution, but is passed over, because {reason}"));
    }
    let path = escape_path(&arguments.path);
    let hint = layout_hint(&download);
    ensure!(!download.roster.students.is_empty(), "found no student in {path}\n{hint}");
    if let Some(doubt) = download.doubt() {
        return Err(not_a_class(&doubt, &download));
    }
    let exit = if arguments.list { Exit::Success } else { mark(invocation, arguments, &download)? };
    ensure!(
        unowned_work.is_empty(),
        "some work belongs to no student; move it into a student's folder, or state the layout\n{hint}"
    );
    Ok(exit)
}

fn not_a_class(doubt: &str, download: &Download) -> Error {
    anyhow!("this does not look like a class: {doubt}\n{}", layout_hint(download))
}

fn layout_hint(download: &Download) -> String {
    let wrapper = escape(download.roster.root.as_bytes());
    if wrapper.is_empty() {
        return LAYOUT_HINT.to_owned();
    }
    format!("{LAYOUT_HINT}\nhint: the rows are inside {wrapper}; with --layout, give that as PATH")
}

fn mark(invocation: &'static str, arguments: &Arguments, download: &Download) -> Result<Exit> {
    let graders = arguments.graders()?;
    let mut writers: Vec<FeedbackWriter> = Vec::new();
    for grader in &graders {
        let options = arguments.options_for(grader.settings.problem);
        writers.push(batch::feedback_writer(invocation, options, grader));
    }
    let round =
        Round { graders: &graders, setup_for: &|problem| arguments.options_for(problem).setup() };

    let students = &download.roster.students;
    let names = students.iter().map(|student| Path::new(&student.row_name)).collect();
    let batch = Batch::new(names, arguments.out.as_deref(), OutNames::GRADEBOOK)?;
    let rows_and_solutions = batch.mark_each(arguments.options.jobs_for_sources(), |index| {
        let student = &students[index];
        let result = round.mark(student, download.unpack(student));
        let (row, files) = feedback::for_student(student, &result, &writers);
        let solutions: SolutionGroups =
            result.problems.into_iter().map(|it| it.solutions).collect();
        ((row, solutions), files)
    })?;
    let (rows, solutions): (_, Vec<SolutionGroups>) = rows_and_solutions.into_iter().unzip();

    let problems = graders.iter().map(|grader| grader.settings.problem.name()).collect();
    let book = Gradebook { problems, rows };
    batch.add_zip(students.iter().map(|student| student.moodle_folder()));
    let subject = graders.iter().map(Grader::subject).collect();
    let written = batch.finish(&book.to_csv()?, subject, marks_in(&book));
    print(&if arguments.options.json { json::to_text(&book.to_json()) } else { book.to_text() })?;
    written?;

    if let Some(doubt) = download.doubt_after_marking(&solutions) {
        return Err(not_a_class(&doubt, download));
    }
    let is_complete = book.rows.iter().all(|row| row.total.is_some());
    Ok(if is_complete { Exit::Success } else { Exit::CouldNotJudge })
}

impl Arguments {
    fn options_for(&self, problem: Problem) -> JudgingOptions {
        JudgingOptions { problem, language: None, common: self.options.clone() }
    }

    fn graders(&self) -> Result<Vec<Grader>> {
        let mut graders = Vec::new();
        for problem in problems::all() {
            let is_asked = match self.problems[..] {
                [] => problem.handouts().letter.is_some(),
                _ => self.problems.iter().any(|asked| asked.name() == problem.name()),
            };
            if is_asked {
                let grader = batch::grader(&self.options_for(problem))?;
                for note in &grader.plan.notes {
                    warn(format_args!("{}: {note}", problem.name()));
                }
                graders.push(grader);
            }
        }
        Ok(graders)
    }
}

/// Names each mark that the table holds: `ann` for her total, and `ann/tomek` for one problem.
fn marks_in(book: &Gradebook) -> BTreeSet<String> {
    let mut marks = BTreeSet::new();
    for row in &book.rows {
        if row.total.is_some() {
            marks.insert(row.name.clone());
        }
        for (problem, source) in book.problems.iter().zip(&row.sources) {
            if source.as_ref().is_some_and(|source| source.score.is_ok()) {
                marks.insert(format!("{}/{problem}", row.name));
            }
        }
    }
    marks
}
