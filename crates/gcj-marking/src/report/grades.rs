//! The table of `grade`, with one row for each source: as text, as JSON and as CSV.

use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::Result;
use gcj_io::text::Escaped;
use gcj_judging::report::json::ReportJson;
use gcj_runner::Language;
use gcj_testkit::testdata::{AnyProblem, TestSet};
use serde::Serialize;

use super::table;
use crate::marking::Score;

pub(super) const NOT_JUDGED: &str = "not judged";

/// What the tables show about one source.
pub struct SourceRow {
    pub name: Escaped<PathBuf>,
    pub language: Option<Language>,
    /// The error says why it could not be judged, and is safe to print.
    pub score: Result<Score, String>,
    /// The report holds a counterexample, which may be large, so it is kept only for `--json`.
    pub json: Option<Box<ReportJson>>,
}

pub struct GradeTable<'a> {
    pub problem: &'a dyn AnyProblem,
    pub sets: &'a [TestSet],
    pub rows: &'a [SourceRow],
    pub skipped: &'a BTreeSet<PathBuf>,
    pub notes: &'a [String],
}

#[derive(Serialize)]
pub struct GradeTableJson<'a> {
    problem: &'static str,
    submissions: Vec<SourceJson<'a>>,
    skipped: Vec<String>,
}

/// `flatten` and `untagged` put the outcome's fields beside the path, in one object.
#[derive(Serialize)]
pub struct SourceJson<'a> {
    path: String,
    #[serde(flatten)]
    outcome: OutcomeJson<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum OutcomeJson<'a> {
    Judged(&'a ReportJson),
    NotJudged {
        language: Option<&'static str>,
        verdict: &'static str,
        score: Option<u32>,
        sets: [(); 0],
        error: &'a str,
    },
}

impl SourceRow {
    pub fn to_json(&self) -> SourceJson<'_> {
        let outcome = match &self.score {
            Ok(_) => OutcomeJson::Judged(self.json.as_ref().expect("JSON was asked for")),
            Err(error) => OutcomeJson::NotJudged {
                language: self.language.map(Language::name),
                verdict: NOT_JUDGED,
                score: None,
                sets: [],
                error,
            },
        };
        SourceJson { path: with_slashes(&self.name.0), outcome }
    }
}

impl GradeTable<'_> {
    pub fn to_text(&self) -> String {
        let mut rows = vec![self.headings("slowest")];
        rows.extend(self.rows.iter().map(|row| self.cells(row, " s")));
        let mut text = table::in_columns(&rows);
        for row in self.rows {
            if let Err(reason) = &row.score {
                text += &format!("{NOT_JUDGED}: {}: {reason}\n", row.name);
            }
        }
        for name in self.skipped {
            text += &format!("skipped: {}\n", Escaped(name));
        }
        for note in self.notes {
            text += &format!("note: {note}\n");
        }
        text
    }

    pub fn to_csv(&self) -> Result<Vec<u8>> {
        let mut rows = vec![self.headings("slowest_seconds")];
        rows.extend(self.rows.iter().map(|row| self.cells(row, "")));
        table::as_csv(&rows)
    }

    pub fn to_json(&self) -> GradeTableJson<'_> {
        GradeTableJson {
            problem: self.problem.name(),
            submissions: self.rows.iter().map(SourceRow::to_json).collect(),
            skipped: self.skipped.iter().map(|name| with_slashes(name)).collect(),
        }
    }

    fn headings(&self, slowest: &str) -> Vec<String> {
        let mut headings = vec!["path".to_owned(), "language".to_owned()];
        headings.extend(self.sets.iter().map(|set| format!("set {}", set.number)));
        headings.extend(["score".to_owned(), slowest.to_owned()]);
        headings
    }

    fn cells(&self, row: &SourceRow, unit: &str) -> Vec<String> {
        let mut cells =
            vec![row.name.to_string(), row.language.map_or("", Language::name).to_owned()];
        match &row.score {
            Ok(score) => {
                cells.extend(score.verdicts.iter().map(|verdict| verdict.name().to_owned()));
                cells.push(score.points.to_string());
                cells.push(format!("{:.2}{unit}", score.slowest.as_secs_f64()));
            }
            Err(_) => {
                cells.extend(self.sets.iter().map(|_| NOT_JUDGED.to_owned()));
                cells.extend([String::new(), String::new()]);
            }
        }
        cells
    }
}

/// Writes a path with `/`, so that a program sees the same path on every system.
fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
