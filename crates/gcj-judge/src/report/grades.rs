//! The marks of a class: as a table, as JSON and as CSV.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use gcj_io::internal::escape_path;
use serde_json::{Value, json};

use super::Report;
use crate::contests::{Contest, TestSet};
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
    json: Value,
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
    pub contest: &'a dyn Contest,
    pub sets: &'a [TestSet],
    pub grades: &'a [Grade],
    pub skipped: &'a [PathBuf],
    pub notes: &'a [String],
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

    pub fn to_json(&self) -> Value {
        let mut submissions = Vec::new();
        for grade in self.grades {
            let mut fields = match &grade.mark {
                Ok(mark) => mark.json.clone(),
                Err(reason) => json!({
                    "language": grade.language,
                    "verdict": NOT_JUDGED,
                    "score": null,
                    "sets": [],
                    "error": reason,
                }),
            };
            fields["path"] = with_slashes(&grade.name).into();
            submissions.push(fields);
        }
        json!({
            "problem": self.contest.name(),
            "submissions": submissions,
            "skipped": self.skipped.iter().map(|name| with_slashes(name)).collect::<Value>(),
        })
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
