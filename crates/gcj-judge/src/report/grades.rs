//! The marks of a class: as a table, as JSON and as CSV.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use gcj_io::internal::escape_path;
use gcj_testkit::testdata::{AnyProblem, TestSet};
use serde::Serialize;

use super::Report;
use super::json::ReportJson;
use crate::judging::Verdict;

const NOT_JUDGED: &str = "not judged";

pub(crate) struct Grade {
    pub name: PathBuf,
    pub language: Option<&'static str>,
    /// The error says why it could not be judged, and is safe to print.
    pub mark: Result<Mark, String>,
}

pub(crate) struct Mark {
    verdicts: Vec<Verdict>,
    score: u32,
    slowest: Duration,
    json: ReportJson,
}

impl Mark {
    pub fn new(report: &Report) -> Self {
        let sets = &report.judgement.sets;
        Self {
            verdicts: sets.iter().map(|result| result.verdict).collect(),
            score: report.judgement.score(),
            slowest: sets.iter().map(|result| result.slowest).max().unwrap_or_default(),
            json: report.to_json(),
        }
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
            Ok(mark) => MarkJson::Judged(&mark.json),
            Err(error) => MarkJson::NotJudged {
                language: self.language,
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
        let mut widths = vec![0; rows[0].len()];
        for row in &rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.chars().count().max(*width);
            }
        }

        let mut text = String::new();
        for row in &rows {
            let padded: Vec<String> =
                row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
            text += padded.join("  ").trim_end();
            text.push('\n');
        }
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
        // Without the byte-order mark, Excel misreads names that are not ASCII.
        let needs_mark = self.grades.iter().any(|grade| !grade.name.as_os_str().is_ascii());
        let start = if needs_mark { "\u{feff}" } else { "" };
        let mut writer = csv::Writer::from_writer(start.as_bytes().to_vec());
        writer.write_record(self.headings("slowest_seconds"))?;
        for grade in self.grades {
            let mut cells = self.cells(grade, "");
            // A spreadsheet would run a cell that starts like a formula.
            if cells[0].trim_start().starts_with(['=', '+', '-', '@']) {
                cells[0].insert(0, '\'');
            }
            writer.write_record(cells)?;
        }
        Ok(writer.into_inner()?)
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
            vec![escape_path(&grade.name), grade.language.unwrap_or_default().to_owned()];
        match &grade.mark {
            Ok(mark) => {
                cells.extend(mark.verdicts.iter().map(|verdict| verdict.name().to_owned()));
                cells.push(mark.score.to_string());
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
