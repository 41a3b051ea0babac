//! `gradebook`: marks a whole round, with one row for each student.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Result, bail, ensure};
use gcj_io::text::{Escaped, first_few};
use gcj_judging::report::json;
use gcj_marking::report::feedback::{self, FeedbackWriter};
use gcj_marking::report::gradebook::Gradebook;
use gcj_marking::report::out_folder::{OutNames, TOTALS_FILE};
use gcj_marking::report::{misfits, roster};
use gcj_marking::{Download, Grader, Round};
use gcj_runner::process;
use gcj_testkit::testdata::ProblemRef;

use crate::batch::{self, Batch};
use crate::console::{Exit, inform, print, warn};
use crate::options::{CommonOptions, JudgingOptions};
use crate::parsers::problem_parser;
use crate::quoting::typed_command;

const MAX_CAUSES_SHOWN: usize = 5;
const UNOWNED_WORK: &str = "the work that is named above belongs to no student; move it into a \
    student's folder or out of the download, or change --layout";

#[derive(clap::Args)]
pub struct Arguments {
    /// The class's work, as a folder or a zip
    path: PathBuf,
    /// Whose each file is: moodle, canvas, blackboard, brightspace, plain, detected, or a regular
    /// expression with a group `(?<name>...)` [default: detected, but stop if that is unclear]
    #[arg(long, value_name = "NAME|REGEX")]
    layout: Option<String>,
    /// A text file with one student's name or id on each line; the totals keep the order of its lines
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
    /// Show each student's files and what is passed over, and run nothing
    #[arg(long)]
    list: bool,
    /// The problems to mark [default: Code Jam's four]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = problem_parser())]
    problems: Vec<ProblemRef>,
    /// Write gradebook.csv here, feedback for each student and, with --class, totals.txt to paste
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    options: CommonOptions,
}

pub fn run(invocation: &'static str, arguments: &Arguments) -> Result<Exit> {
    process::handle_signals();
    let (layout, class) = (arguments.layout.as_deref(), arguments.class.as_deref());
    let download = Download::open(&arguments.path, layout, class, arguments.out.as_deref())?;
    if !arguments.list {
        inform(roster::summary(&download));
    } else if arguments.options.json {
        print(&json::to_text(&roster::to_json(&download)))?;
    } else {
        print(&roster::to_text(&download))?;
    }

    let unowned_work = download.unowned_work();
    for (path, reason) in &unowned_work {
        warn(format_args!("{path} may hold a solution, but is passed over, because {reason}"));
    }
    let path = Escaped(&arguments.path);
    ensure!(
        !download.roster.students.is_empty(),
        "found no student in {path}\nhint: --list shows what is passed over, and --layout or \
         --class says who is who"
    );
    if let Some(account) = misfits::account(&download) {
        bail!("the class list does not fit the work, so nothing was run.\n{account}");
    }
    if class.is_some() {
        // The work may be that of a listed student, who would get a false 0.
        ensure!(unowned_work.is_empty(), "nothing was run, because {UNOWNED_WORK}");
    } else if layout.is_none() {
        ensure_one_reading(invocation, &download)?;
    }
    let exit = if arguments.list { Exit::Success } else { mark(invocation, arguments, &download)? };
    ensure!(unowned_work.is_empty(), UNOWNED_WORK);
    Ok(exit)
}

fn ensure_one_reading(invocation: &str, download: &Download) -> Result<()> {
    let doubts = download.doubts();
    if doubts.is_empty() {
        return Ok(());
    }
    let mut text = "it is not clear who is who, so nothing was run:\n".to_owned();
    for doubt in doubts.iter().take(MAX_CAUSES_SHOWN) {
        text += &format!("  {}\n", doubt.cause);
    }
    let rows = download.roster.students.iter().map(|student| &student.name);
    text += &format!("The rows would be: {}\n", first_few(rows, usize::MAX));
    text += "If those are not your students, write one name on each line of a file, and add \
             --class FILE.\n";
    let command = |layout| typed_command(invocation, &["--layout", layout]);
    text += &format!("If they are, run:\n  {}", command(download.layout_for_these_rows()));
    for layout in BTreeSet::from_iter(doubts.iter().filter_map(|doubt| doubt.other_layout)) {
        text += &format!(
            "\nIf the students are those that {layout} names, run:\n  {}",
            command(layout)
        );
    }
    bail!(text)
}

fn mark(invocation: &'static str, arguments: &Arguments, download: &Download) -> Result<Exit> {
    let class = slice::from_ref(&arguments.path);
    let sandbox = batch::sandbox(&arguments.options, class, arguments.out.as_ref())?;
    let graders = arguments.graders()?;
    let mut writers: Vec<FeedbackWriter> = Vec::new();
    for grader in &graders {
        let options = arguments.options_for(grader.settings.problem);
        writers.push(batch::feedback_writer(invocation, options, grader));
    }
    let round = Round {
        graders: &graders,
        setup_for: &|problem| arguments.options_for(problem).setup(sandbox.clone()),
        add_advice: &|error, problem, source| {
            let problem = problem.map_or("PROBLEM", |problem| problem.name());
            let flags = arguments.options.as_flags_for_marking();
            batch::add_advice(error, &format!("{invocation} test {problem}{flags}"), source)
        },
    };

    let students = &download.roster.students;
    let names = students.iter().map(|student| Path::new(&student.name.0)).collect();
    let batch = Batch::new(names, arguments.out.as_deref(), OutNames::GRADEBOOK)?;
    let rows = batch.mark_each(arguments.options.jobs_for_sources(), |index| {
        let student = &students[index];
        feedback::for_student(student, &round.mark(student, download.unpack(student)), &writers)
    })?;

    let problems = graders.iter().map(|grader| grader.settings.problem.name()).collect();
    let book = Gradebook { class: download.class.as_ref(), problems, rows };
    batch.add_zip(students.iter().map(|student| student.moodle_folder.clone()));
    if download.class.is_some() {
        batch.add_totals(&book.to_totals());
    }
    let written = batch.finish(&book.to_csv()?, invocation);
    print(&if arguments.options.json { json::to_text(&book.to_json()) } else { book.to_text() })?;
    written?;
    if let Some(out) = &arguments.out {
        say_what_to_hand_back(out, download);
    }

    let lines = book.lines_without_work();
    if !lines.is_empty() {
        inform(format_args!(
            "these lines have no total, because no work was found: {}",
            lines.join(", ")
        ));
    }
    Ok(if book.is_complete() { Exit::Success } else { Exit::CouldNotJudge })
}

fn say_what_to_hand_back(out: &Path, download: &Download) {
    let students = &download.roster.students;
    let mut left_out = Vec::new();
    for student in students {
        if student.moodle_folder.is_none() && !student.files.is_empty() {
            left_out.push(&student.name);
        }
    }
    if !left_out.is_empty() && students.iter().any(|student| student.moodle_folder.is_some()) {
        warn(format_args!(
            "feedback.zip leaves out {}, whose work has no Moodle id; hand that feedback back \
             yourself, or name each folder like `Ann Lee_1017_assignsubmission_file` and mark again",
            first_few(left_out, usize::MAX)
        ));
    }
    if download.class.is_some() {
        inform(format_args!(
            "paste {} into your grade sheet, from the row where the class list starts; its empty lines \
             blank their cells",
            Escaped(out.join(TOTALS_FILE))
        ));
    }
}

impl Arguments {
    fn options_for(&self, problem: ProblemRef) -> JudgingOptions {
        JudgingOptions { problem, language: None, common: self.options.clone() }
    }

    fn graders(&self) -> Result<Vec<Grader>> {
        let mut graders = Vec::new();
        for problem in gcj_problems::all() {
            let is_asked = match self.problems[..] {
                [] => problem.handouts().letter.is_some(),
                _ => self.problems.contains(&problem),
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
