//! Tells when the rows that the judge found by itself do not look like a class.
//!
//! The main sign is *rivals*: solutions to one problem, in one row, whose paths differ by what may
//! be a person's name. In the row `monday`, `ann/B.py` and `bob/B.py` are rivals. `C-small.py` and
//! `C-large.py` are not, and nor are `B.py` and `old/B.py`.

use std::collections::{BTreeMap, BTreeSet};

use gcj_io::internal::{escape, first_few};

use super::layouts::{Layout, System};
use super::student::Student;
use crate::finding::{names, tool_files};
use crate::solution::Language;

/// One student may well keep two programs for a problem, but a row with this many holds several
/// people's work.
const MANY_RIVALS: usize = 3;
const MAX_NAMES_SHOWN: usize = 4;

/// For each problem, or each guess at one, the own paths of one row's solutions.
pub(crate) type SolutionGroups = Vec<Vec<String>>;

/// What looks wrong, as far as the names alone can tell. The text is safe to print.
pub(super) fn from_names(students: &[Student]) -> Option<String> {
    if are_named_like_work(students) {
        let names = shown(students.iter().filter(|it| is_named_like_work(it)).map(|it| &*it.name));
        return Some(format!(
            "these rows are named like problems or files, not like people: {names}"
        ));
    }
    let repeated = repeated_names(students);
    if 2 * repeated.len() > students.len() {
        return Some(format!("these rows seem to repeat the same people: {}", shown(repeated)));
    }
    if let [only] = students
        && fits_canvas_by_chance(only)
    {
        let row = escape(only.row_name.as_bytes());
        return Some(format!("the files are named as Canvas names them, but all are `{row}`'s"));
    }
    let groups: Vec<SolutionGroups> = students.iter().map(likely_solutions).collect();
    from_solutions(students, &groups)
}

/// What looks wrong, given each student's solutions. The text is safe to print.
pub(super) fn from_solutions(students: &[Student], groups: &[SolutionGroups]) -> Option<String> {
    if let Some(doubt) = buried_student(students, groups) {
        return Some(doubt);
    }
    let mut crowded_rows = Vec::new();
    for (student, groups) in students.iter().zip(groups) {
        // A system knows who its students are, but a lone row may fit its names by chance.
        if student.system == System::Plain || students.len() == 1 {
            let most = groups.iter().map(|paths| rivals(paths)).max_by_key(Vec::len);
            crowded_rows.extend(most.filter(|rivals| rivals.len() > 1).map(|it| (student, it)));
        }
    }
    let rows_with_solutions =
        groups.iter().filter(|it| it.iter().any(|paths| !paths.is_empty())).count();
    let (student, rivals) = crowded_rows.iter().max_by_key(|(_, rivals)| rivals.len())?;
    if 2 * crowded_rows.len() < rows_with_solutions && rivals.len() < MANY_RIVALS {
        return None;
    }
    let (row, rivals) = (escape(student.row_name.as_bytes()), shown(rivals.iter().copied()));
    Some(format!("the row `{row}` seems to hold the work of several people: {rivals}"))
}

/// `hw_2026_12_ann.py` and `hw_2026_13_bob.py` read as two files of Canvas's student `hw`. One
/// person's files would be named neither after several people, nor all alike.
fn fits_canvas_by_chance(only: &Student) -> bool {
    let paths: Vec<String> = only.files.iter().map(|file| file.own_path.clone()).collect();
    let file_names: BTreeSet<_> = paths.iter().map(|path| path.rsplit('/').next()).collect();
    only.system == System::Canvas && (file_names.len() < paths.len() || rivals(&paths).len() > 1)
}

/// Finds a solution that the class's system named, but that lies in a plain row. In a download from
/// Moodle, `late/Cat_3_assignsubmission_file/B.py` is Cat's, and `late` is nobody.
fn buried_student(students: &[Student], groups: &[SolutionGroups]) -> Option<String> {
    let mut systems: BTreeSet<System> = students.iter().map(|student| student.system).collect();
    systems.remove(&System::Plain);
    let layout = Layout::of_systems(&systems);
    for (student, groups) in students.iter().zip(groups) {
        if student.system != System::Plain {
            continue;
        }
        for path in groups.iter().flatten() {
            let after_slashes = path.match_indices('/').map(|(slash, _)| &path[slash + 1..]);
            let mut endings = [path.as_str()].into_iter().chain(after_slashes);
            if let Some(owner) = endings.find_map(|ending| layout.owner(ending)) {
                let (row, name) = (shown([&*student.row_name]), shown([owner.name]));
                return Some(format!(
                    "the row `{row}` holds the work of {name}; put it beside the others' work"
                ));
            }
        }
    }
    None
}

/// Whether at least half of the rows are named like `B` or `src`, as one student's files would be.
pub(super) fn are_named_like_work(students: &[Student]) -> bool {
    let count = students.iter().filter(|student| is_named_like_work(student)).count();
    count > 0 && 2 * count >= students.len()
}

fn is_named_like_work(student: &Student) -> bool {
    if student.system != System::Plain || !names::is_generic(&student.name) {
        return false;
    }
    // Tomek is a first name too, so `tomek/B.py` is a person's solution to another problem.
    let Some(problem) = names::problem_of(&student.name) else { return true };
    let mut named_by_files = student.files.iter().filter_map(|it| names::problem_of(&it.own_path));
    named_by_files.all(|named| named.name() == problem.name())
}

/// The rows whose names differ only by generic words, as `ann_A` and `ann_B` do, or not at all.
fn repeated_names(students: &[Student]) -> Vec<&str> {
    let mut rows_by_person: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for student in students.iter().filter(|student| student.system == System::Plain) {
        let digits: String = student.name.matches(char::is_numeric).collect();
        let person = (names::personal_words(&student.name), digits);
        rows_by_person.entry(person).or_default().push(&student.row_name);
    }
    rows_by_person.into_values().filter(|rows| rows.len() > 1).flatten().collect()
}

/// Before anything runs, two sources count as solutions to one problem if their paths name that
/// problem, and their files have the same name. A module beside a solution has another name. All
/// zips count as one group, since each may hold a solution to any problem.
fn likely_solutions(student: &Student) -> SolutionGroups {
    let mut groups: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for path in student.files.iter().map(|file| file.own_path.as_str()) {
        let may_be_solution = Language::of(path.as_ref()).is_some()
            && !names::is_named_like_a_test(path)
            && !tool_files::is_in_build_folder(path);
        if names::extension(path) == "zip" {
            groups.entry(("zip", String::new())).or_default().push(path.to_owned());
        } else if may_be_solution {
            let key = match names::problem_of(path) {
                Some(problem) => (problem.name(), names::stem(path).to_lowercase()),
                None => ("", path.to_owned()),
            };
            groups.entry(key).or_default().push(path.to_owned());
        }
    }
    groups.into_values().collect()
}

/// The largest set of `paths` that branch off in one folder, each under a name that is not generic.
/// Versions of one name, such as `mow`, `mow2` and `mow_old`, count once.
fn rivals(paths: &[String]) -> Vec<&str> {
    // For each folder: the names in it, and one path that goes through each.
    let mut branches: BTreeMap<&str, BTreeMap<&str, &str>> = BTreeMap::new();
    for path in paths {
        let mut folder_len = 0;
        for part in path.split_inclusive('/') {
            // Without their extensions, `work.zip/` and `work/` are one name.
            let is_file_or_zip = !part.ends_with('/') || names::extension(part) == "zip";
            let name = if is_file_or_zip { names::stem(part) } else { part.trim_end_matches('/') };
            if !names::is_generic(name) {
                let name = names::without_version(name);
                branches.entry(&path[..folder_len]).or_default().insert(name, path);
            }
            folder_len += part.len();
        }
    }
    let mut most = Vec::new();
    for paths_by_name in branches.values() {
        let mut found = Vec::new();
        for (name, &path) in paths_by_name {
            if !paths_by_name.keys().any(|other| names::extends(name, other)) {
                found.push(path);
            }
        }
        if found.len() > most.len() {
            most = found;
        }
    }
    most
}

fn shown<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names: BTreeSet<String> = names.into_iter().map(|name| escape(name.as_bytes())).collect();
    first_few(names, MAX_NAMES_SHOWN)
}

#[cfg(test)]
mod tests {
    use super::super::roster::{LayoutChoice, Roster};
    use super::*;

    #[test]
    fn only_what_is_no_class_is_doubted() {
        let any = Layout::any();
        for (paths, doubt) in [
            ("monday/ann/B.py monday/bob/B.cpp friday/cat/B.py", Some("`monday`")),
            ("ann/B.py bob/B.py cat/B.py late/1/B.py late/2/B.py late/3/B.py", Some("`late`")),
            ("monday/ann.zip monday/bob.zip friday/cat.zip", Some("ann.zip, bob.zip")),
            ("A/ann.py A/bob.py Lawnmower/ann.py", Some("A, Lawnmower")),
            ("ann_A.py ann_B.py bob_A.py bob_B.py", Some("ann_A, ann_B")),
            ("class.zip class/ann/x.py", Some("class.zip")),
            ("hw_2026_12_ann.py hw_2026_13_bob.py", Some("`hw`")),
            ("cs_2026_1017_B.py cs_2026_1018_B.py", Some("`cs`")),
            ("ann_1_5_B.py bob_2_6_B.py late/cat_3_7_B.py", Some("`late` holds the work of cat")),
            ("lee_17_555_B.py lee_17_556_words.py", None),
            ("ann/v1/B.py ann/v2/B.py bob/B.py bob/old/B.py", None),
            ("ann/C-small/main.py ann/C-large/main.py bob/C-1.py bob/C-2.py", None),
            ("ann/one/main.py ann/two/main.py bob/one/main.py bob/two/main.py", None),
            ("ann/py/B.py ann/cpp/B.cpp bob/x.py cat/B.py", None),
            ("s1/B.py s2/B.py tomek/B.py", None),
        ] {
            let paths: Vec<&str> = paths.split(' ').collect();
            let roster = Roster::new(&paths, "", LayoutChoice::Detected(&any), None);
            match (from_names(&roster.students), doubt) {
                (Some(found), Some(doubt)) => assert!(found.contains(doubt), "{found}"),
                (found, doubt) => assert_eq!(found.as_deref(), doubt, "{paths:?}"),
            }
        }
    }

    #[test]
    fn rivals_differ_by_a_name_that_could_be_a_persons() {
        assert_eq!(
            rivals(&["ann.py", "bob.zip/B.py", "B.py"].map(String::from)),
            ["ann.py", "bob.zip/B.py"]
        );
        for (paths, count) in [
            ("work.zip/B.py work/B.py", 1),
            ("mow.py mow2.py mow3.py", 1),
            ("mow_old.py mow-v2.py", 1),
            ("s1_final.py s2_final.py", 2),
            ("mow.py mow_fast.py", 1),
            ("ann/B.py anna/B.py", 2),
            ("s1/B.py s10/B.py s11/B.py", 3),
        ] {
            let paths: Vec<String> = paths.split(' ').map(String::from).collect();
            assert_eq!(rivals(&paths).len(), count, "{paths:?}");
        }
    }
}
