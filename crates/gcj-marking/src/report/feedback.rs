//! Turns the results of marking into rows for the coach's table, and into files for the student.

use std::path::{Path, PathBuf};

use gcj_io::text::first_few;
use gcj_judging::Settings;
use gcj_judging::report::style::{printable_lines, section};
use gcj_judging::report::{Report, text};
use gcj_runner::process::{Ending, Interrupted};
use gcj_testkit::testdata::TestSet;

use super::gradebook::StudentRow;
use super::grades::{NOT_JUDGED, SourceRow};
use super::out_folder::OutNames;
use crate::finding::download::Student;
use crate::marking::{Fault, SourceResult, StudentResult, Total};

const MAX_NAMES_SHOWN: usize = 5;
const MAX_OUTPUT_LINES: usize = 4;

/// The name and the bytes of each file for one student.
pub type FeedbackFiles = Vec<(PathBuf, Vec<u8>)>;

/// Gives the command that finds a set's counterexample again, for a source of this name.
pub type RepeatCommand = Box<dyn Fn(TestSet, &Path) -> String + Sync>;

/// Writes the reports for one problem.
pub struct FeedbackWriter<'a> {
    pub settings: &'a Settings,
    /// How the user starts the judge.
    pub invocation: &'static str,
    pub repeat: RepeatCommand,
    pub keeps_json: bool,
}

/// All that is said about one source.
struct SourceFeedback {
    row: SourceRow,
    text: String,
    /// The counterexample and our answers to it, if there is one.
    files: FeedbackFiles,
}

impl FeedbackWriter<'_> {
    /// Gives one source's row and files, for `grade`.
    pub fn for_source(&self, source: &SourceResult) -> (SourceRow, FeedbackFiles) {
        let SourceFeedback { row, text, mut files } = self.describe(source, "counterexample");
        if !source.outcome.as_ref().is_err_and(|error| error.is::<Interrupted>()) {
            files.push((OutNames::GRADE.text.into(), text.into()));
        }
        (row, files)
    }

    /// `stem` is what to call the counterexample's files.
    fn describe(&self, source: &SourceResult, stem: &str) -> SourceFeedback {
        let (name, language) = (source.name.clone(), source.language);
        let judged = match &source.outcome {
            Ok(judged) => judged,
            Err(error) => {
                let row =
                    SourceRow { name, language, score: Err(format!("{error:#}")), json: None };
                let text = format!("{NOT_JUDGED}: {error:#}\n");
                return SourceFeedback { row, text, files: Vec::new() };
            }
        };
        let mut files: FeedbackFiles = Vec::new();
        if let Some(found) = judged.judgement.counterexample() {
            files.push((format!("{stem}.in").into(), found.attempt.file.input.clone().into()));
            files.push((format!("{stem}.ans").into(), found.attempt.file.expected.clone()));
        }
        // The report is for the student, who has no use for the coach's paths.
        let file_name = Path::new(source.name.0.file_name().unwrap_or_default());
        let report = Report {
            settings: self.settings,
            prepared: &judged.prepared,
            judgement: &judged.judgement,
            invocation: self.invocation,
            repeat: &|set| (self.repeat)(set, file_name),
            saved_as: files.first().map(|(name, _)| name.clone()),
        };
        let coloured = text::introduction(&judged.prepared) + &report.to_text();
        let text = anstream::adapter::strip_str(&coloured).to_string();
        let json = self.keeps_json.then(|| Box::new(report.to_json()));
        SourceFeedback {
            row: SourceRow { name, language, score: Ok(judged.score()), json },
            text,
            files,
        }
    }
}

/// Gives one student's row and files, for `gradebook`. There is one writer for each problem of
/// `result`.
pub fn for_student(
    student: &Student,
    result: &StudentResult,
    writers: &[FeedbackWriter],
) -> (StudentRow, FeedbackFiles) {
    let mut notes: Vec<String> =
        result.errors.iter().map(|it| format!("{NOT_JUDGED}: {it}")).collect();
    notes.extend(result.notes.iter().cloned());
    let total = result.total();
    let shown_total =
        total.points().map_or("no total yet".to_owned(), |total| format!("total {total}"));
    let mut text = format!("{}: {shown_total}\n", student.name);
    for note in &notes {
        text += &format!("{note}\n");
    }

    let (mut sources, mut files) = (Vec::new(), Vec::new());
    for (writer, problem_result) in writers.iter().zip(&result.problems) {
        let problem = writer.settings.problem;
        text += &format!("\n== {} ==\n", problem.handouts().title());
        let Some(source) = &problem_result.counted else {
            text += "No solution was judged.\n";
            sources.push(None);
            continue;
        };
        text += &format!("The file that counts is {}.", source.name);
        let others = problem_result.solutions.iter().filter(|name| **name != source.name);
        let others = first_few(others, MAX_NAMES_SHOWN);
        if !others.is_empty() {
            text += &format!(" These files did not score higher: {others}.");
        }
        let feedback = writer.describe(source, &format!("{}-counterexample", problem.name()));
        text += &format!("\n\n{}", feedback.text);
        files.extend(feedback.files);
        sources.push(Some(feedback.row));
    }
    for (name, fault) in &result.broken_sources {
        text += &format!("\n== {name} ==\nThis file earns no points: {fault}\n");
        text += &evidence(fault);
    }
    if total != Total::NoWork {
        files.push((OutNames::GRADEBOOK.text.into(), text.into()));
    }
    let (name, id) = (student.name.clone(), student.id.clone());
    (StudentRow { name, id, sources, total, notes }, files)
}

fn evidence(fault: &Fault) -> String {
    let runs = match fault {
        Fault::DoesNotBuild(errors) => return text::compiler_errors(errors),
        Fault::AnswersNoSample { runs, .. } => runs,
        Fault::DoesNothing => return String::new(),
    };
    let mut text = String::new();
    for (title, run) in runs {
        let mut lines = printable_lines(&run.stdout);
        lines.truncate(MAX_OUTPUT_LINES);
        lines.push(text::stderr_excerpt(&run.stderr));
        lines.retain(|line| !line.is_empty());
        lines.push(match run.ending {
            Ending::Exited(status) => format!("({status})"),
            _ => "(It went over a limit, and was stopped.)".to_owned(),
        });
        text += &section(&format!("On the sample of {title}"), &lines.join("\n"));
    }
    text
}
