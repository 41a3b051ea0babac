//! Tells the coach where her class list and the download disagree, and what cures each case.

use std::collections::{BTreeMap, BTreeSet};

use gcj_io::text::{Escaped, first_few};

use crate::finding::download::{ClassList, Download, LineIndex, MisfitCause};

const MAX_PATHS_SHOWN: usize = 3;

const CORRECT_THE_LINE: &str = "If one of these lines is meant, correct the line.";
const MOVE_THE_WORK: &str = "If the work is a listed student's, put it at the top of the download, \
    in a folder that is called what her line says.";
const USE_IDS: &str =
    "Names may differ or repeat, but ids do not: use the ids, as shown above, in the class list.";
const ADD_A_LINE: &str = "If a student has left, or is missing, add her as the last line, so that \
    the other totals keep their places. If a file is no student's, move it out of the download.";
const RENAME: &str = "Correct the lines, or rename the folders, so that each path names one \
    student and each student has one line.";

/// Returns `None` if all the work fits the class list. The text is safe to print.
pub fn account(download: &Download) -> Option<String> {
    let (class, misfits) = (download.class.as_ref()?, &download.roster.misfits);
    if misfits.is_empty() {
        return None;
    }
    // One student's files share a line of the text. So do the plain files of one folder.
    let mut groups: BTreeMap<&MisfitCause, BTreeMap<_, Vec<&str>>> = BTreeMap::new();
    for misfit in misfits {
        let path = download.path(misfit.index);
        let folder = path.rsplit_once('/').filter(|_| misfit.name.is_none()).map(|it| it.0);
        let owner = (&misfit.name, &misfit.id, folder);
        groups.entry(&misfit.cause).or_default().entry(owner).or_default().push(path);
    }

    let idle_lines = lines_without_work(download, class);
    let mut text = String::new();
    let mut cures = Vec::new();
    for (cause, owners) in &groups {
        text += &match cause {
            MisfitCause::NoLine => "This work fits no line:\n".to_owned(),
            MisfitCause::SeveralLines(lines) => {
                let lines: Vec<String> = lines.iter().map(|&line| shown(class, line)).collect();
                format!("This work fits {}:\n", lines.join(" and "))
            }
            MisfitCause::SharedLine(line) => {
                format!("The work of several students fits {}:\n", shown(class, *line))
            }
        };
        for ((name, id, _), paths) in owners {
            let paths = first_few(paths.iter().map(Escaped), MAX_PATHS_SHOWN);
            text += &match (name, id) {
                (Some(name), Some(id)) => {
                    format!("  {}, id {}: {paths}\n", Escaped(name), Escaped(id))
                }
                (Some(name), None) => format!("  {}: {paths}\n", Escaped(name)),
                (None, _) => format!("  {paths}\n"),
            };
        }
        let has_ids = owners.keys().any(|(_, id, _)| id.is_some());
        for cure in cures_for(cause, has_ids, !idle_lines.is_empty()) {
            if !cures.contains(&cure) {
                cures.push(cure);
            }
        }
    }
    if !idle_lines.is_empty() {
        text += "These lines have no work:\n";
    }
    for line in idle_lines {
        text += &format!("  {}\n", shown(class, line));
    }
    Some(text + &cures.join("\n"))
}

fn cures_for(cause: &MisfitCause, has_ids: bool, has_idle_lines: bool) -> Vec<&'static str> {
    match cause {
        MisfitCause::NoLine if !has_idle_lines => vec![MOVE_THE_WORK, ADD_A_LINE],
        MisfitCause::NoLine if has_ids => {
            vec![CORRECT_THE_LINE, USE_IDS, MOVE_THE_WORK, ADD_A_LINE]
        }
        MisfitCause::NoLine => vec![CORRECT_THE_LINE, MOVE_THE_WORK, ADD_A_LINE],
        MisfitCause::SharedLine(_) | MisfitCause::SeveralLines(_) if has_ids => {
            vec![USE_IDS, RENAME]
        }
        MisfitCause::SharedLine(_) | MisfitCause::SeveralLines(_) => vec![RENAME],
    }
}

/// The lines that no file fits, not even one that fits other lines too.
fn lines_without_work(download: &Download, class: &ClassList) -> BTreeSet<LineIndex> {
    let mut idle_lines = BTreeSet::new();
    for (line, student) in class.student_lines().zip(&download.roster.students) {
        if student.files.is_empty() {
            idle_lines.insert(line);
        }
    }
    for misfit in &download.roster.misfits {
        idle_lines.retain(|line| match &misfit.cause {
            MisfitCause::NoLine => true,
            MisfitCause::SeveralLines(lines) => !lines.contains(line),
            MisfitCause::SharedLine(shared) => line != shared,
        });
    }
    idle_lines
}

fn shown(class: &ClassList, line: LineIndex) -> String {
    format!("line {} ({})", line + 1, Escaped(&class.lines[line]))
}
