//! Tells the coach where her class list and the download disagree, and what cures each case.

use std::collections::{BTreeMap, BTreeSet};

use gcj_io::text::{Escaped, first_few};

use crate::finding::download::{ClassList, Download, LineIndex, MisfitCause, Student};

const MAX_PATHS_SHOWN: usize = 3;

const CORRECT_THE_LINE: &str = "If one of these lines is meant, correct the line.";
const MOVE_THE_WORK: &str = "If the work is a listed student's, put it at the top of the download, \
    in a folder that has the name on that student's line.";
const USE_IDS: &str =
    "Names may differ or repeat, but ids do not: use the ids, as shown above, in the class list.";
const ADD_A_LINE: &str = "If a student is missing, add the student to your grade sheet and to the class \
    list, in the same row. If a student has left, or a file is no student's, move it out of the download.";
const RENAME: &str = "Correct the lines, or rename the folders, so that each path names one \
    student and each student has one line.";
const CLEAR_THE_HEADING: &str = "If a line is a heading and no student, clear it: leave the line \
    empty, so that the other totals keep their places.";
const RENAME_THE_FILE: &str = "If the file does belong to its folder's student, rename the file.";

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
                let lines: Vec<String> = lines.iter().map(|&line| class.describe(line)).collect();
                format!("This work fits {}:\n", lines.join(" and "))
            }
            MisfitCause::SharedLine(line) => {
                format!("The work of several students fits {}:\n", class.describe(*line))
            }
            MisfitCause::MayBeHeading { line, line_without_work } => format!(
                "This work lies in the folder of {}, but is named like {}, which has no work:\n",
                class.describe(*line),
                class.describe(*line_without_work)
            ),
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
        text += &format!("  {}\n", class.describe(line));
    }
    let does_nothing_fit = groups.keys().all(|cause| **cause == MisfitCause::NoLine)
        && !download.roster.students.iter().any(Student::has_hand_in);
    if does_nothing_fit && misfits.iter().any(|misfit| misfit.id.is_none()) {
        text += &format!("{}\n", cure_for_classroom(download, class));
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
        MisfitCause::SharedLine(_) if has_ids => vec![USE_IDS, RENAME],
        MisfitCause::SharedLine(_) => vec![CLEAR_THE_HEADING, RENAME],
        MisfitCause::SeveralLines(_) if has_ids => vec![USE_IDS, CLEAR_THE_HEADING, RENAME],
        MisfitCause::SeveralLines(_) => vec![CLEAR_THE_HEADING, RENAME],
        MisfitCause::MayBeHeading { .. } => vec![CLEAR_THE_HEADING, RENAME_THE_FILE],
    }
}

/// The lines that no file fits, not even one that fits other lines too.
fn lines_without_work(download: &Download, class: &ClassList) -> BTreeSet<LineIndex> {
    let mut idle_lines = BTreeSet::new();
    for (line, student) in class.student_lines().zip(&download.roster.students) {
        if !student.has_hand_in() {
            idle_lines.insert(line);
        }
    }
    for misfit in &download.roster.misfits {
        idle_lines.retain(|line| match &misfit.cause {
            MisfitCause::NoLine => true,
            MisfitCause::SeveralLines(lines) => !lines.contains(line),
            MisfitCause::SharedLine(shared) => line != shared,
            MisfitCause::MayBeHeading { line: heading, line_without_work } => {
                line != heading && line != line_without_work
            }
        });
    }
    idle_lines
}

/// GitHub Classroom calls a folder `ASSIGNMENT-LOGIN`, so a column of logins fits none.
fn cure_for_classroom(download: &Download, class: &ClassList) -> String {
    let start = text_before_a_login(download, class);
    let start = start.unwrap_or_else(|| format!("{}ASSIGNMENT-", download.roster.root));
    // A dot matches any character, and needs no escape in an expression or in a shell.
    let is_plain = |character: char| character.is_alphanumeric() || "-_/ ".contains(character);
    let start = start.replace(|character| !is_plain(character), ".");
    format!(
        "If the folders are GitHub Classroom's, make the class list from the column \
         student_repository_name. Or keep a list of logins, and add --layout with an expression:\n  \
         --layout \"{start}(?<name>[^/]+)/\""
    )
}

/// For the path `round/hw1-alee/B.py` and the line `alee`, this is `round/hw1-`. The line `lee` fits
/// `hw1-ann-lee` by chance, so the shortest such text is taken.
fn text_before_a_login(download: &Download, class: &ClassList) -> Option<String> {
    let mut starts = Vec::new();
    for misfit in &download.roster.misfits {
        let path = download.path(misfit.index);
        for (dash, _) in path.match_indices('-') {
            let (start, rest) = path.split_at(dash + 1);
            if rest.split_once('/').is_some_and(|(login, _)| class.has_name(login)) {
                starts.push(start);
            }
        }
    }
    starts.into_iter().min_by_key(|start| start.len()).map(String::from)
}
