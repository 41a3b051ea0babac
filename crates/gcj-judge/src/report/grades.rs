//! The marks of a class: as a table, as JSON and as CSV.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use gcj_io::internal::escape_path;
use gcj_testkit::testdata::{AnyProblem, TestSet};
use serde::Serialize;

use super::json::ReportJson;
use super::{Report, table};
use crate::judging::Verdict;
use crate::solution::Language;

pub(super) const NOT_JUDGED: &str = "not judged";

pub(crate) struct Grade {
    pub name: PathBuf,
    pub language: Option<Language>,
    /// The error says why it could not be judged, and is safe to print.
    pub mark: Result<Mark, String>,
}

pub(crate) struct Mark {
    verdicts: Vec<Verdict>,
    score: u32,
    slowest: Duration,
    json: Option<Box<ReportJson>>,
}

impl Mark {
    pub fn new(report: &Report, keeps_json: bool) -> Self {
        let sets = &report.judgement.sets;
        Self {
            verdicts: sets.iter().map(|result| result.verdict).collect(),
            score: report.judgement.score(),
            slowest: sets.iter().map(|result| result.slowest).max().unwrap_or_default(),
            json: keeps_json.then(|| Box::new(report.to_json())),
        }
    }

    /// The score; but a problem without points counts 1 if it is accepted.
    pub fn points(&self) -> u32 {
        let is_accepted = self.verdicts.iter().all(|&verdict| verdict == Verdict::Accepted);
        self.score.max(u32::from(is_accepted))
    }

    /// Higher is better. Of equal scores, one that builds has more to teach.
    pub fn rank(&self) -> (u32, bool) {
        (self.points(), !self.verdicts.contains(&Verdict::CompileError))
    }
}

pub(crate) struct Grades<'a> {
    pub problem: &'a dyn AnyProblem,
    pub sets: &'a [TestSet],
    pub grades: &'a [Grade],
    pub skipped: &'a [PathBuf],
    pub notes: &'a [String],
}

#[derive(Serialize)]
pub(crate) struct GradesJson<'a> {
    problem: &'static str,
    submissions: Vec<GradeJson<'a>>,
    skipped: Vec<String>,
}

/// `flatten` and `untagged` put the mark's fields beside the path, in one object.
#[derive(Serialize)]
pub(crate) struct GradeJson<'a> {
    path: String,
    #[serde(flatten)]
    mark: MarkJson<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum MarkJson<'a> {
    Judged(&'a ReportJson),
    NotJudged {
        language: Option<&'static str>,
        verdict: &'static str,
        score: Option<u32>,
        sets: [(); 0],
        error: &'a str,
    },
}

impl Grade {
    pub fn to_json(&self) -> GradeJson<'_> {
        let mark = match &self.mark {
            Ok(mark) => MarkJson::Judged(mark.json.as_ref().expect("JSON was asked for")),
            Err(error) => MarkJson::NotJudged {
                language: self.language.map(Language::name),
                verdict: NOT_JUDGED,
                score: None,
                sets: [],
                error,
            },
        };
        GradeJson { path: with_slashes(&self.name), mark }
    }
}

impl Grades<'_> {
    pub fn to_text(&self) -> String {
        let mut rows = vec![self.headings("slowest")];
        rows.extend(self.grades.iter().map(|grade| self.cells(grade, " s")));
        let mut text = table::in_columns(&rows);
        for grade in self.grades {
            if let Err(reason) = &grade.mark {
                text += &format!("{NOT_JUDGED}: {}: {reason}\n", escape_path(&grade.name));
            }
        }
        for name in self.skipped {
            text += &format!("skipped: {}\n", escape_path(name));
        }
        for note in self.notes {
            text += &format!("note: {note}\n");
        }
        text
    }

    pub fn to_csv(&self) -> Result<Vec<u8>> {
        let mut rows = vec![self.headings("slowest_seconds")];
        rows.extend(self.grades.iter().map(|grade| self.cells(grade, "")));
        table::as_csv(&rows)
    }

    pub fn to_json(&self) -> GradesJson<'_> {
        GradesJson {
            problem: self.problem.name(),
            submissions: self.grades.iter().map(Grade::to_json).collect(),
            skipped: self.skipped.iter().map(|name| with_slashes(name)).collect(),
        }
    }

    fn headings(&self, slowest: &str) -> Vec<String> {
        let mut headings = vec!["path".to_owned(), "language".to_owned()];
        headings.extend(self.sets.iter().map(|set| format!("set {}", set.number)));
        headings.extend(["score".to_owned(), slowest.to_owned()]);
        headings
    }

    fn cells(&self, grade: &Grade, unit: &str) -> Vec<String> {
        let mut cells =
            vec![escape_path(&grade.name), grade.language.map_or("", Language::name).to_owned()];
        match &grade.mark {
            Ok(mark) => {
                cells.extend(mark.verdicts.iter().map(|verdict| verdict.name().to_owned()));
                cells.push(mark.points().to_string());
                cells.push(format!("{:.2}{unit}", mark.slowest.as_secs_f64()));
            }
            Err(_) => {
                cells.extend(self.sets.iter().map(|_| NOT_JUDGED.to_owned()));
                cells.extend([String::new(), String::new()]);
            }
        }
        cells
    }
}

/// So that a program sees the same path on every system.
fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
