//! The cases in which a download can be read in more than one way, so that the coach must say who
//! is who.

use std::collections::{BTreeMap, BTreeSet};

use gcj_io::text::{Escaped, first_few};
use gcj_runner::Language;

use super::layouts::{Layout, System};
use super::spelling;
use super::student::Student;
use crate::finding::{names, tool_files};

const MAX_NAMES_SHOWN: usize = 4;

/// Why a row may not be one student.
pub struct Doubt {
    /// The text is safe to print.
    pub cause: String,
    /// The name of the layout that gives the other reading, if one does.
    pub other_layout: Option<&'static str>,
}

/// `paths_of` gives a student's own paths, with her zips opened.
pub(super) fn doubts(
    students: &[Student],
    paths_of: impl Fn(&Student) -> Vec<String>,
) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    // Brightspace's folders have no marker, so a folder around the whole class can pass for one.
    if let [only] = students
        && only.systems.contains(&System::Brightspace)
    {
        let cause = format!("`{}` would be the only student, so it may be none", only.name);
        doubts.push(Doubt { cause, other_layout: None });
    }
    let all_systems = Layout::detected();
    for student in students.iter().filter(|student| student.is_plain()) {
        if let Some(doubt) = name_like_a_systems(student, &all_systems) {
            doubts.push(doubt);
            continue;
        }
        let paths = paths_of(student);
        if let Some(cause) =
            odd_shape(student, &paths).or_else(|| name_of_another_row(student, &paths, students))
        {
            doubts.push(Doubt { cause, other_layout: None });
        }
    }
    doubts
}

/// `friday/leeann_17_555_B.py` is Ann Lee's work in a section's folder, but `ann/lawn_20261201_1015_B.py`
/// is a dated copy of Ann's. Only the coach can tell which it is.
fn name_like_a_systems(student: &Student, all_systems: &Layout) -> Option<Doubt> {
    let has_folder = student.prefixes.iter().any(|prefix| prefix.ends_with('/'));
    if !has_folder {
        return None;
    }
    for file in &student.files {
        if let Some(owner) = all_systems.owner(&file.own_path)
            && owner.system != System::Plain
            && spelling::key(&owner.name) != spelling::key(&student.own_name)
        {
            let (name, path, system) =
                (&student.name, Escaped(&file.own_path), owner.system.name());
            let other = Escaped(&owner.name);
            let cause =
                format!("`{name}` has {path}, which the layout {system} gives to `{other}`");
            return Some(Doubt { cause, other_layout: Some(system) });
        }
    }
    None
}

/// `late/bob/B.py` beside `bob/`, or `Bob Ray/` beside his Moodle folder, may be his late work.
fn name_of_another_row(student: &Student, paths: &[String], all: &[Student]) -> Option<String> {
    let mut names = BTreeSet::from([student.own_name.as_str()]);
    names.extend(paths.iter().flat_map(|path| spelling::folder_names(path)));
    let mut keys = BTreeSet::new();
    for name in names {
        keys.insert(spelling::key(name));
        // Canvas puts the family name first, so `Bob Ray` is `raybob` there.
        if let Some((given_names, family_name)) = name.rsplit_once(' ') {
            keys.insert(spelling::key(&format!("{family_name} {given_names}")));
        }
    }
    for other in all.iter().filter(|other| !std::ptr::eq(*other, student)) {
        let has_her_id = other.id.as_ref().is_some_and(|id| keys.contains(&spelling::key(id)));
        if has_her_id || keys.contains(&spelling::key(&other.own_name)) {
            let (entry, other) = (Escaped(student.prefixes.first()?), &other.name);
            return Some(format!(
                "{entry}, or a folder in it, is named after the row `{other}`, and may be that \
                 student's work"
            ));
        }
    }
    None
}

/// A student's work is one folder or zip, with a name of her own and her sources in one place.
fn odd_shape(student: &Student, paths: &[String]) -> Option<String> {
    let prefix = student.prefixes.first()?;
    let (name, entry) = (&student.name, Escaped(&prefix));
    if !prefix.ends_with('/') && names::extension(prefix) != "zip" {
        return Some(format!(
            "{entry} is a loose file, which may be a student or only part of one"
        ));
    }
    if names::is_just_a_problem(&name.0) {
        return Some(format!("`{name}` is named after a problem, so it may be no student"));
    }
    let folders = folders_side_by_side(paths)?.into_iter().map(Escaped);
    let folders = first_few(folders, MAX_NAMES_SHOWN);
    Some(format!("`{name}` has sources in the folders {folders}, which may be different students"))
}

/// For `old/B.py`, `new/B.py` and `C.py`, these are `new` and `old`. Folders that are all named after
/// problems do not count.
fn folders_side_by_side(paths: &[String]) -> Option<BTreeSet<&str>> {
    let mut folders_by_parent: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for path in paths {
        if Language::of(path.as_ref()).is_none() || tool_files::build_folder(path).is_some() {
            continue;
        }
        let mut start = 0;
        for (slash, _) in path.match_indices('/') {
            folders_by_parent.entry(&path[..start]).or_default().insert(&path[start..slash]);
            start = slash + 1;
        }
    }
    let is_a_problem = |folder: &&str| names::is_just_a_problem(folder.trim_end_matches(".zip"));
    folders_by_parent
        .into_values()
        .find(|folders| folders.len() > 1 && !folders.iter().all(is_a_problem))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_three_shapes_are_odd() {
        for (name, prefix, paths, part_of_cause) in [
            ("cesped", "cesped.py", "cesped.py", Some("loose file")),
            ("Lawnmower", "Lawnmower/", "ann.py", Some("named after a problem")),
            ("late", "late/", "eve/A.py finn/B.py", Some("folders eve, finn")),
            ("late", "late.zip", "late.zip/x/B/a.py late.zip/x/eve/a.py", Some("folders B, eve")),
            ("Team A", "Team A/", "naive.py greedy.py old/B.py", None),
            ("ann", "ann.zip", "ann.zip/B/main.py ann.zip/Treasure.zip/main.py", None),
            ("ann", "ann/", "src/B.py docs/B.md build/B.py", None),
        ] {
            let prefixes = BTreeSet::from([prefix.to_owned()]);
            let student =
                Student { name: Escaped(name.to_owned()), prefixes, ..Student::default() };
            let paths: Vec<String> = paths.split(' ').map(String::from).collect();
            match (odd_shape(&student, &paths), part_of_cause) {
                (Some(cause), Some(part)) => assert!(cause.contains(part), "{cause}"),
                (cause, part) => assert_eq!(cause.as_deref(), part, "{paths:?}"),
            }
        }
    }
}
