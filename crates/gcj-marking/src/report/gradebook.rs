//! The table of `gradebook`, with one row for each student: as text, as JSON, as CSV, and as
//! a column of totals to paste.

use std::collections::BTreeMap;

use anyhow::Result;
use gcj_io::text::Escaped;
use serde::Serialize;

use super::grades::{NOT_JUDGED, SourceJson, SourceRow};
use super::table;
use crate::finding::download::ClassList;
use crate::marking::Total;

pub struct StudentRow {
    pub name: Escaped<String>,
    pub id: Option<String>,
    /// For each problem, the source that counts, if there is one.
    pub sources: Vec<Option<SourceRow>>,
    pub total: Total,
    /// The notes are safe to print.
    pub notes: Vec<String>,
}

impl StudentRow {
    /// The name, each problem's points, and the total. A total that waits for work to be judged is
    /// shown as `not_judged`.
    fn cells(&self, not_judged: &str) -> Vec<String> {
        let mut cells = vec![self.name.to_string()];
        for source in &self.sources {
            cells.push(match source.as_ref().map(|source| &source.score) {
                Some(Ok(score)) => score.points.to_string(),
                Some(Err(_)) => NOT_JUDGED.to_owned(),
                // The work that could not be judged may have been for this problem.
                None if self.total.points().is_none() => String::new(),
                None => "0".to_owned(),
            });
        }
        cells.push(match self.total {
            Total::Points(points) => points.to_string(),
            Total::NotJudged => not_judged.to_owned(),
            Total::NoWork => String::new(),
        });
        cells
    }
}

pub struct Gradebook<'a> {
    pub class: Option<&'a ClassList>,
    pub problems: Vec<&'static str>,
    pub rows: Vec<StudentRow>,
}

#[derive(Serialize)]
pub struct GradebookJson<'a> {
    problems: &'a [&'static str],
    students: Vec<StudentJson<'a>>,
}

#[derive(Serialize)]
struct StudentJson<'a> {
    name: &'a str,
    id: Option<&'a str>,
    total: Option<u32>,
    notes: &'a [String],
    problems: BTreeMap<&'static str, Option<SourceJson<'a>>>,
}

impl Gradebook<'_> {
    /// The notes can be long, so they come below the table.
    pub fn to_text(&self) -> String {
        let mut rows = vec![self.headings()];
        rows.extend(self.rows.iter().map(|row| row.cells(NOT_JUDGED)));
        let mut text = table::in_columns(&rows);
        for row in &self.rows {
            for note in &row.notes {
                text += &format!("{}: {note}\n", row.name);
            }
        }
        text
    }

    pub fn to_csv(&self) -> Result<Vec<u8>> {
        let headings = [self.headings(), vec!["notes".to_owned(), "id".to_owned()]].concat();
        let empty_row = vec![String::new(); headings.len()];
        let mut rows = vec![headings];
        let mut lines = self.rows_by_line();
        while lines.last().is_some_and(Option::is_none) {
            lines.pop();
        }
        for line in lines {
            let Some(row) = line else {
                rows.push(empty_row.clone());
                continue;
            };
            let notes = row.notes.join(" | ").replace('\n', " ");
            let id = Escaped(row.id.as_deref().unwrap_or_default()).to_string();
            rows.push([row.cells(""), vec![notes, id]].concat());
        }
        table::as_csv(&rows)
    }

    /// One line for each line of the class list.
    pub fn to_totals(&self) -> String {
        let mut text = String::new();
        for line in self.rows_by_line() {
            if let Some(total) = line.and_then(|row| row.total.points()) {
                text += &total.to_string();
            }
            text.push('\n');
        }
        text
    }

    /// Whether all the work that was found has been judged.
    pub fn is_complete(&self) -> bool {
        self.rows.iter().all(|row| row.total != Total::NotJudged)
    }

    /// Names each line of the class list for which no work was found. The texts are safe to print.
    pub fn lines_without_work(&self) -> Vec<String> {
        let Some(class) = self.class else { return Vec::new() };
        let mut lines = Vec::new();
        for (line, row) in class.student_lines().zip(&self.rows) {
            if row.total == Total::NoWork {
                lines.push(class.describe(line));
            }
        }
        lines
    }

    /// The rows, with a `None` for each empty line of the class list.
    fn rows_by_line(&self) -> Vec<Option<&StudentRow>> {
        let Some(class) = self.class else { return self.rows.iter().map(Some).collect() };
        let mut lines = vec![None; class.lines.len()];
        for (line, row) in class.student_lines().zip(&self.rows) {
            lines[line] = Some(row);
        }
        lines
    }

    pub fn to_json(&self) -> GradebookJson<'_> {
        let mut students = Vec::new();
        for row in &self.rows {
            let sources = row.sources.iter().map(|it| it.as_ref().map(SourceRow::to_json));
            let problems = self.problems.iter().copied().zip(sources).collect();
            students.push(StudentJson {
                name: &row.name.0,
                id: row.id.as_deref(),
                total: row.total.points(),
                notes: &row.notes,
                problems,
            });
        }
        GradebookJson { problems: &self.problems, students }
    }

    fn headings(&self) -> Vec<String> {
        [&["name"], &self.problems[..], &["total"]].concat().into_iter().map(String::from).collect()
    }
}
