//! Gives each file to a line of the class list, or records why that cannot be done.
//!
//! Folders decide first, then the file's stem, and then a name that a system gave the file.
//! With the lines `ann`, `max` and `Tomek`:
//!
//! ```text
//! monday/Ann/B.py     Ann's, by her folder
//! ann/max.py          Ann's too, whatever the file is called
//! Lawnmower/max.py    Max's, by its stem, since no folder names a line
//! dan/tomek.py        no line: inside a folder, this is the problem's name
//! ann/tomek/main.py   Ann's, for the same reason
//! tomek/ann.py        two lines, since this folder may be the problem's or Tomek's
//! ann/max/B.py        two lines
//! ```
//!
//! A line may also be a heading, such as `Monday`, whose folder holds its students' files. So if Max
//! has no other work, `ann/max.py` goes to nobody, and the judge stops. It also stops if some line has
//! no work while `Monday/` holds files that Canvas named for two students.

use std::collections::{BTreeMap, BTreeSet};

use super::class_list::{ClassList, LineIndex};
use super::layouts::{Layout, Owner, System};
use super::spelling;
use super::student::Student;
use crate::finding::names;

/// A file that the class list gives to no one student.
pub struct Misfit {
    /// The file's place in the list of paths.
    pub index: usize,
    /// The name and the id that the download has for her. A plain path has only itself to show.
    pub name: Option<String>,
    pub id: Option<String>,
    pub cause: MisfitCause,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MisfitCause {
    NoLine,
    SeveralLines(BTreeSet<LineIndex>),
    /// Another student's work fits this line too.
    SharedLine(LineIndex),
    /// The file would go to `line`, but its own name fits `line_without_work`.
    MayBeHeading {
        line: LineIndex,
        line_without_work: LineIndex,
    },
}

impl Misfit {
    fn new(index: usize, owner: Owner, cause: MisfitCause) -> Self {
        let name = if owner.system == System::Plain { None } else { Some(owner.name) };
        Self { index, name, id: owner.id, cause }
    }
}

/// A folder or a stem that has the name of some lines.
struct NamedPart<'a> {
    /// How many folders come before it on the path.
    place: usize,
    name: &'a str,
    lines: BTreeSet<LineIndex>,
}

#[derive(Clone, Copy)]
pub(super) struct Matcher<'a> {
    pub class: &'a ClassList,
    pub layout: &'a Layout,
    /// The folders that only wrap the class, such as `round1/`.
    pub root: &'a str,
}

impl Matcher<'_> {
    /// Returns a student for each line that is not empty, and the files that are left.
    pub fn students(
        self,
        owners: Vec<(usize, Owner)>,
        paths: &[&str],
    ) -> (Vec<Student>, Vec<Misfit>) {
        let mut files_by_line: BTreeMap<LineIndex, Vec<(usize, Owner)>> = BTreeMap::new();
        let mut misfits = Vec::new();
        let mut lines_by_own_name = BTreeMap::new();
        let mut names_and_ids = BTreeMap::new();
        for (index, owner) in owners {
            if let Some(id) = &owner.id {
                names_and_ids.insert(index, (owner.name.clone(), id.clone()));
            }
            lines_by_own_name.insert(index, self.lines_of_own_name(paths[index], &owner));
            let (lines, owner) = self.lines_of(paths[index], owner);
            match lines.first() {
                Some(&line) if lines.len() == 1 => {
                    files_by_line.entry(line).or_default().push((index, owner));
                }
                // An empty folder is no work.
                _ if owner.is_folder => {}
                Some(_) => {
                    misfits.push(Misfit::new(index, owner, MisfitCause::SeveralLines(lines)))
                }
                None => misfits.push(Misfit::new(index, owner, MisfitCause::NoLine)),
            }
        }

        let mut lines_with_work = BTreeSet::new();
        for (&line, files) in &files_by_line {
            if files.iter().any(|(_, owner)| !owner.is_folder) {
                lines_with_work.insert(line);
            }
        }
        for (&line, files) in &mut files_by_line {
            for (index, owner) in std::mem::take(files) {
                match lines_by_own_name[&index].difference(&lines_with_work).next() {
                    Some(&line_without_work) => {
                        let cause = MisfitCause::MayBeHeading { line, line_without_work };
                        misfits.push(Misfit::new(index, owner, cause));
                    }
                    None => files.push((index, owner)),
                }
            }
        }

        let does_a_line_lack_work = lines_with_work.len() < self.class.student_lines().count();
        let mut students = Vec::new();
        for line in self.class.student_lines() {
            let mut files = files_by_line.remove(&line).unwrap_or_default();
            let may_be_heading = does_a_line_lack_work && bear_two_names(&files, &names_and_ids);
            if may_be_heading || are_of_several_students(&files) {
                for (index, owner) in files.drain(..) {
                    misfits.push(Misfit::new(index, owner, MisfitCause::SharedLine(line)));
                }
            }
            students.push(Student::new(self.class.lines[line].clone(), files));
        }
        (students, misfits)
    }

    /// The lines that the file at `path` fits, and its owner as the class list has her.
    /// `owner` is what the layout alone says.
    pub fn lines_of<'a>(self, path: &str, owner: Owner<'a>) -> (BTreeSet<LineIndex>, Owner<'a>) {
        let systems_lines = self.lines_named_by_system(&owner);
        if !self.layout.has_plain_names() {
            return (systems_lines, owner);
        }

        // Rule 1: the folders on the path decide, whether a system named them or not.
        if owner.is_in_systems_folder() {
            return self.lines_in_systems_folder(path, owner, systems_lines);
        }
        let mut parts = self.folders_with_lines(path);
        // Rule 2: the stem decides. A folder that has a problem's name may be no student's, so it
        // does not overrule the stem.
        if parts.iter().all(|folder| names::is_just_a_problem(folder.name)) {
            parts.extend(self.stem_with_lines(path));
        }
        if let Some(first) = parts.first() {
            return (all_lines(&parts), plain_owner(path, first));
        }
        // Rule 3: the name or the id that a system gave the file decides.
        (systems_lines, owner)
    }

    /// Rule 1, for a path on which a system has named a folder.
    fn lines_in_systems_folder<'a>(
        self,
        path: &str,
        owner: Owner<'a>,
        systems_lines: BTreeSet<LineIndex>,
    ) -> (BTreeSet<LineIndex>, Owner<'a>) {
        if !systems_lines.is_empty() {
            let mut lines = all_lines(&self.folders_with_lines(path));
            lines.extend(systems_lines);
            return (lines, owner);
        }
        // The folder is no listed student's, and may only look like a system's. But Moodle's marker
        // cannot occur by chance, so nothing inside such an upload counts.
        let searched = if owner.system == System::Moodle { &owner.prefix } else { path };
        let folders = self.folders_with_lines(searched);
        match folders.first() {
            Some(first) => (all_lines(&folders), plain_owner(path, first)),
            None => (BTreeSet::new(), owner),
        }
    }

    /// The lines that a file's stem fits, or the name or the id that a system gave it.
    fn lines_of_own_name(self, path: &str, owner: &Owner) -> BTreeSet<LineIndex> {
        let mut lines = self.lines_named_by_system(owner);
        if let Some(stem) = self.stem_with_lines(path) {
            lines.extend(stem.lines);
        }
        lines
    }

    fn folders_with_lines<'p>(self, path: &'p str) -> Vec<NamedPart<'p>> {
        let top = spelling::folder_names(self.root).len();
        let mut parts = Vec::new();
        for (place, name) in spelling::folder_names(path).into_iter().enumerate() {
            if place <= top || !names::is_just_a_problem(name) {
                parts.extend(self.part_with_lines(place, name));
            }
        }
        parts
    }

    fn stem_with_lines<'p>(self, path: &'p str) -> Option<NamedPart<'p>> {
        let (place, name) = (spelling::folder_names(path).len(), names::stem(path));
        if path.ends_with('/') || (place > 0 && names::is_just_a_problem(name)) {
            return None;
        }
        self.part_with_lines(place, name)
    }

    fn part_with_lines<'p>(self, place: usize, name: &'p str) -> Option<NamedPart<'p>> {
        let lines = self.class.lines_named(name);
        if lines.is_empty() { None } else { Some(NamedPart { place, name, lines }) }
    }

    fn lines_named_by_system(self, owner: &Owner) -> BTreeSet<LineIndex> {
        if owner.system == System::Plain {
            return BTreeSet::new();
        }
        let mut lines = self.class.lines_named(&owner.name);
        if let Some(id) = &owner.id {
            lines.extend(self.class.lines_named(id));
            if owner.system == System::Moodle {
                // Moodle's grading worksheet has the id in this form.
                lines.extend(self.class.lines_named(&format!("Participant {id}")));
            }
        }
        lines
    }
}

fn all_lines(parts: &[NamedPart]) -> BTreeSet<LineIndex> {
    parts.iter().flat_map(|part| part.lines.clone()).collect()
}

/// The owner of a file whose path has her name in `part`. Her own path for `Lawnmower/ann/main.py`
/// is `Lawnmower/main.py`, which still names the problem. Her folder is left out, because Tomek's
/// work need not be for Tic-Tac-Toe-Tomek.
fn plain_owner<'a>(path: &str, part: &NamedPart) -> Owner<'a> {
    let NamedPart { place, name, .. } = *part;
    let mut parts: Vec<&str> = path.split_inclusive('/').collect();
    let prefix = parts[..=place].concat();
    if prefix.ends_with('/') {
        parts.remove(place);
    }
    Owner {
        system: System::Plain,
        name: name.to_owned(),
        id: None,
        is_late: false,
        upload: None,
        entry: "",
        prefix,
        own_path: parts.concat(),
        is_folder: path.ends_with('/'),
    }
}

/// Whether a system named the files for two students. The name and the id must both differ, because
/// a student's own `b_20261201_1015_B.py` and `b_20261202_0900_B.py` look like Canvas's files too.
fn bear_two_names(
    files: &[(usize, Owner)],
    names_and_ids: &BTreeMap<usize, (String, String)>,
) -> bool {
    let (mut names, mut ids) = (BTreeSet::new(), BTreeSet::new());
    for (index, _) in files {
        if let Some((name, id)) = names_and_ids.get(index) {
            names.insert(name);
            ids.insert(id);
        }
    }
    names.len() > 1 && ids.len() > 1
}

/// Two ids are two students. So are the plain folders `Ann Alee` and `Anna Lee`, although their
/// letters match, but `Anna Lee` and `anna_lee` are one.
fn are_of_several_students(files: &[(usize, Owner)]) -> bool {
    let (mut ids, mut plain_names) = (BTreeSet::new(), BTreeSet::new());
    for (_, owner) in files {
        ids.extend(&owner.id);
        if matches!(owner.system, System::Plain | System::Custom) && owner.id.is_none() {
            plain_names.insert(spelling::words(&owner.name));
        }
    }
    ids.len() > 1 || plain_names.len() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn her_folder_decides() {
        let class = ClassList::new("ann\nmax\nTomek\nLee, Cat\n17").unwrap();
        let layout = Layout::detected();
        for (path, lines) in [
            ("monday/Ann/B.py", &[0][..]),
            ("ann/max.py", &[0]),
            ("ann/max.zip", &[0]),
            ("ann.zip/max_20261201_1015_B.py", &[0]),
            ("ann/2013-04 - Qualification - Code Jam 2013/B.py", &[0]),
            ("2013-04 - Qualification - Code Jam 2013/ann/B.py", &[0]),
            ("ann/max/B.py", &[0, 1]),
            ("ann/Bob_17_assignsubmission_file/B.py", &[0, 4]),
            ("Lawnmower/max.py", &[1]),
            ("Tomek.py", &[2]),
            ("Tomek/B.py", &[2]),
            ("tomek/ann.py", &[0, 2]),
            ("ann/tomek/main.py", &[0]),
            ("dan/tomek/main.py", &[]),
            ("dan/tomek.py", &[]),
            ("friday/leecat_5_6_B.py", &[3]),
            ("Dan_19_assignsubmission_file/ann/max.py", &[]),
            ("9-77 - Dan - Dec 1, 2026 915 PM/max.py", &[]),
        ] {
            let matcher = Matcher { class: &class, layout: &layout, root: "" };
            let (found, _) = matcher.lines_of(path, layout.owner(path).unwrap());
            assert_eq!(Vec::from_iter(found), lines, "{path}");
        }
    }
}
