//! Shows who is who in a download: the opening line of `gradebook`, and `--list` as text and JSON.

use gcj_io::text::{Escaped, counted};
use serde::Serialize;

use crate::finding::download::Download;

#[derive(Serialize)]
pub struct RosterJson<'a> {
    layout: &'a str,
    students: Vec<StudentJson<'a>>,
    passed_over: Vec<PassedOverJson<'a>>,
}

#[derive(Serialize)]
struct StudentJson<'a> {
    name: &'a str,
    id: Option<&'a str>,
    files: Vec<&'a str>,
}

#[derive(Serialize)]
struct PassedOverJson<'a> {
    path: &'a str,
    reason: &'static str,
}

/// Gives a line such as "layout moodle, in round1/: 30 students; 2 files or folders passed over".
pub fn summary(download: &Download) -> String {
    let roster = &download.roster;
    let place =
        if roster.root.is_empty() { String::new() } else { format!(", in {}", roster.root) };
    let passed_over = match roster.passed_over_paths().len() {
        1 => "1 file or folder".to_owned(),
        count => format!("{count} files or folders"),
    };
    let (layout, students) = (&roster.layout, counted(roster.students.len(), "student"));
    Escaped(format!("layout {layout}{place}: {students}; {passed_over} passed over")).to_string()
}

pub fn to_text(download: &Download) -> String {
    let RosterJson { students, passed_over, .. } = to_json(download);
    let mut text = summary(download) + "\n\n";
    for (json, student) in students.into_iter().zip(&download.roster.students) {
        let StudentJson { name, id, files } = json;
        text += &Escaped(id.map_or(name.to_owned(), |id| format!("{name}, id {id}"))).to_string();
        text += if !student.has_hand_in() {
            ": no work was found\n"
        } else if files.is_empty() {
            ": no files\n"
        } else {
            "\n"
        };
        for path in files {
            text += &format!("  {}\n", Escaped(path));
        }
    }
    if !passed_over.is_empty() {
        text += "\nPassed over:\n";
    }
    for PassedOverJson { path, reason } in passed_over {
        text += &format!("  {}: {reason}\n", Escaped(path));
    }
    text
}

pub fn to_json(download: &Download) -> RosterJson<'_> {
    let roster = &download.roster;
    let mut students = Vec::new();
    for student in &roster.students {
        let files = student.files.iter().map(|file| download.path(file.index)).collect();
        students.push(StudentJson { name: &student.name.0, id: student.id.as_deref(), files });
    }
    let mut passed_over = Vec::new();
    for (path, reason) in roster.passed_over_paths() {
        passed_over.push(PassedOverJson { path, reason: reason.describe() });
    }
    RosterJson { layout: &roster.layout, students, passed_over }
}
