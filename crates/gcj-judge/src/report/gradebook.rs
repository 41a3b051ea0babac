//! The marks of a round, one row for each student: as a table, as JSON and as CSV.

use std::collections::BTreeMap;

use anyhow::Result;
use gcj_io::internal::escape;
use serde::Serialize;

use super::grades::{Grade, GradeJson, NOT_JUDGED};
use super::table;

pub(crate) struct Row {
    pub name: String,
    /// For each problem, the solution that counts. `None` if there is none.
    pub grades: Vec<Option<Grade>>,
    /// Whether all the work could be judged.
    pub is_complete: bool,
    /// Safe to print.
    pub notes: Vec<String>,
}

impl Row {
    pub fn total(&self) -> Option<u32> {
        let marks = self.grades.iter().flatten().flat_map(|grade| &grade.mark);
        self.is_complete.then(|| marks.map(|mark| mark.points()).sum())
    }

    /// The name, each problem's points, and the total or else `no_total`.
    fn cells(&self, no_total: &str) -> Vec<String> {
        let mut cells = vec![escape(self.name.as_bytes())];
        for grade in &self.grades {
            cells.push(match grade.as_ref().map(|grade| &grade.mark) {
                Some(Ok(mark)) => mark.points().to_string(),
                Some(Err(_)) => NOT_JUDGED.to_owned(),
                // What could not be judged may have been for this problem.
                None if !self.is_complete => String::new(),
                None => "0".to_owned(),
            });
        }
        cells.push(self.total().map_or(no_total.to_owned(), |total| total.to_string()));
        cells
    }
}

pub(crate) struct Gradebook {
    pub problems: Vec<&'static str>,
    pub rows: Vec<Row>,
}

#[derive(Serialize)]
pub(crate) struct GradebookJson<'a> {
    problems: &'a [&'static str],
    students: Vec<StudentJson<'a>>,
}

#[derive(Serialize)]
struct StudentJson<'a> {
    name: &'a str,
    total: Option<u32>,
    notes: &'a [String],
    problems: BTreeMap<&'static str, Option<GradeJson<'a>>>,
}

impl Gradebook {
    /// The notes can be long, so they come below the table.
    pub fn to_text(&self) -> String {
        let mut rows = vec![self.headings()];
        rows.extend(self.rows.iter().map(|row| row.cells(NOT_JUDGED)));
        let mut text = table::in_columns(&rows);
        for row in &self.rows {
            for note in &row.notes {
                text += &format!("{}: {note}\n", escape(row.name.as_bytes()));
            }
        }
        text
    }

    pub fn to_csv(&self) -> Result<Vec<u8>> {
        let mut rows = vec![[self.headings(), vec!["notes".to_owned()]].concat()];
        for row in &self.rows {
            let notes = row.notes.join(" | ").replace('\n', " ");
            rows.push([row.cells(""), vec![notes]].concat());
        }
        table::as_csv(&rows)
    }

    pub fn to_json(&self) -> GradebookJson<'_> {
        let mut students = Vec::new();
        for row in &self.rows {
            let grades = row.grades.iter().map(|grade| grade.as_ref().map(Grade::to_json));
            let problems = self.problems.iter().copied().zip(grades).collect();
            students.push(StudentJson {
                name: &row.name,
                total: row.total(),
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
