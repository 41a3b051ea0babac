//! The three cases in which a folder can be read in more than one way, so that the coach must say
//! who is who. They apply only to rows that no system named.

use std::collections::{BTreeMap, BTreeSet};

use gcj_io::text::{Escaped, first_few};
use gcj_runner::Language;

use super::student::Student;
use crate::finding::{names, tool_files};

const MAX_NAMES_SHOWN: usize = 4;

/// Says why this row may not be one student. `paths` are her own, with her zips opened.
/// The text is safe to print.
pub(super) fn cause(student: &Student, paths: &[String]) -> Option<String> {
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
    fn only_three_things_make_a_row_unclear() {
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
            match (cause(&student, &paths), part_of_cause) {
                (Some(cause), Some(part)) => assert!(cause.contains(part), "{cause}"),
                (cause, part) => assert_eq!(cause.as_deref(), part, "{paths:?}"),
            }
        }
    }
}
