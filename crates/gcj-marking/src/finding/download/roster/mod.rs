//! Decides whose each file is.
//!
//! Every file ends up as one student's, as passed over with a reason, or as a misfit. For
//! `ann/B.py`, `ann/.git/HEAD` and `marks.xlsx`, Ann has `B.py`, and the other two are passed over.

use std::collections::{BTreeMap, BTreeSet};

use gcj_runner::Language;

use super::class_list::ClassList;
use super::layouts::{Layout, Owner, System};
use super::matching::{Matcher, Misfit};
use super::receipts;
use super::student::Student;
use crate::finding::listing::Entry;
use crate::finding::names;
use crate::finding::tool_files::ToolFiles;

/// `--out` leaves one of these folders in its own, with a text of this name for each student.
const MARKS: [(&str, &str); 2] = [("/feedback/", "/feedback.txt"), ("/reports/", "/report.txt")];
/// A loose file of these kinds is a handout, or a list of the class.
const COACH_EXTENSIONS: [&str; 6] = ["md", "csv", "xlsx", "json", "yml", "yaml"];

/// What the coach has said about her download.
#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub layout: &'a Layout,
    pub class: Option<&'a ClassList>,
    /// The folder of `--out`, with its final `/`, if that lies in the download.
    pub out: Option<&'a str>,
}

#[derive(Default)]
pub struct Roster {
    /// A system's name, or the coach's expression.
    pub layout: String,
    /// The wrapping folders and zips that the students are in, such as `round1/`. It may be empty.
    pub root: String,
    /// In the order of the class list, or else of their names.
    pub students: Vec<Student>,
    pub passed_over: Vec<PassedOver>,
    /// The files that the class list gives to no one student. They stop the judge.
    pub misfits: Vec<Misfit>,
}

/// A file that is no student's work.
pub struct PassedOver {
    /// The file's place in the list of paths.
    pub index: usize,
    /// The file's path, or that of a folder which is passed over whole.
    pub shown_path: String,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Tool,
    Marks,
    Hidden,
    CoachFile,
    Unmatched,
}

impl Reason {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Tool => "a tool made it",
            Self::Marks => "it is a folder of marks",
            Self::Hidden => "it is hidden",
            Self::CoachFile => "it looks like a handout or a list of the class",
            Self::Unmatched => "the layout does not match its path",
        }
    }
}

/// A path that is left for the layout to match.
struct Candidate<'a> {
    index: usize,
    /// The path from the root. A folder's ends in `/`, and only shows that its student exists.
    path: &'a str,
}

impl Roster {
    pub(super) fn new(entries: &[Entry], root: &str, rules: Rules) -> Self {
        let mut roster = Self { root: root.to_owned(), ..Self::default() };
        let mut paths: Vec<&str> = entries.iter().map(|entry| entry.path.as_str()).collect();
        let matcher = rules.class.map(|class| Matcher { class, layout: rules.layout, root });
        let mut candidates = Vec::new();
        for Candidate { index, path } in roster.pass_over_tools_and_marks(&paths, rules.out) {
            let is_named = |owner: Owner| {
                owner.system != System::Plain
                    || matcher.is_some_and(|it| !it.lines_of(paths[index], owner).0.is_empty())
            };
            if is_coach_file(path) && !rules.layout.owner(path).is_some_and(is_named) {
                roster.pass_over(index, paths[index], Reason::CoachFile);
            } else {
                candidates.push(Candidate { index, path });
            }
        }

        // With a class list, its lines tell which of a system's names are real.
        let layout = match matcher {
            Some(_) => rules.layout.clone(),
            None => {
                let candidate_paths: Vec<&str> = candidates.iter().map(|it| it.path).collect();
                rules.layout.fitted_to(&candidate_paths)
            }
        };
        let mut owners = Vec::new();
        for Candidate { index, path } in candidates {
            // A tool's file stands for the folder that it is in, so its path may have been cut.
            paths[index] = &paths[index][..root.len() + path.len()];
            if let Some(owner) = layout.owner(path) {
                owners.push((index, Owner { prefix: format!("{root}{}", owner.prefix), ..owner }));
            } else if !is_folder(path) {
                roster.pass_over(index, paths[index], Reason::Unmatched);
            }
        }
        receipts::take_user_names(&mut owners, entries);

        if let Some(matcher) = matcher {
            (roster.students, roster.misfits) = matcher.students(owners, &paths);
        } else {
            roster.students = students_by_name(owners);
        }
        let systems = roster.students.iter().flat_map(|student| student.systems.clone());
        roster.layout = layout.name_for(&systems.collect());
        roster.passed_over.sort_by_key(|file| file.index);
        roster
    }

    /// The paths that are shown as passed over. A folder stands once for all its files.
    pub fn passed_over_paths(&self) -> BTreeMap<&str, Reason> {
        self.passed_over.iter().map(|file| (file.shown_path.as_str(), file.reason)).collect()
    }

    /// Returns the paths that are left.
    fn pass_over_tools_and_marks<'a>(
        &mut self,
        paths: &[&'a str],
        out: Option<&str>,
    ) -> Vec<Candidate<'a>> {
        let (tools, marks) = (ToolFiles::among(paths.iter().copied()), marks_folders(paths, out));
        let mut candidates = Vec::new();
        for (index, &path) in paths.iter().enumerate() {
            let mut path_to_match = path;
            if let Some(folder) = marks.iter().find(|folder| path.starts_with(**folder)) {
                self.pass_over(index, folder, Reason::Marks);
                continue;
            }
            if let Some(part) = tools.part_of(path) {
                // A student who handed in only `ann/.git/` still gets a row, through `ann/`.
                path_to_match = part.trim_end_matches('/').trim_end_matches(|it| it != '/');
                let is_at_top = path_to_match.len() <= self.root.len();
                // Further down, a hidden source is looked at when its student is marked.
                let may_be_work = is_at_top && tools.may_be_own_source(path);
                self.pass_over(
                    index,
                    part,
                    if may_be_work { Reason::Hidden } else { Reason::Tool },
                );
            }
            match path_to_match.strip_prefix(&self.root) {
                Some("") => {}
                Some(path) => candidates.push(Candidate { index, path }),
                None if path_to_match.is_empty() || is_folder(path_to_match) => {}
                // Only the coach's own files can lie beside a wrapper.
                None => self.pass_over(index, path, Reason::CoachFile),
            }
        }
        candidates
    }

    fn pass_over(&mut self, index: usize, shown_path: &str, reason: Reason) {
        self.passed_over.push(PassedOver { index, shown_path: shown_path.to_owned(), reason });
    }
}

fn is_folder(path: &str) -> bool {
    path.ends_with('/')
}

/// The folders that `--out` wrote or will write, unless somebody's work lies in them.
fn marks_folders<'a>(paths: &[&'a str], out: Option<&'a str>) -> BTreeSet<&'a str> {
    let inside = |folder: &'a str| paths.iter().filter_map(move |path| path.strip_prefix(folder));
    let is_work = |path: &str| {
        let is_our_zip = path.starts_with("feedback") && !path.contains('/');
        Language::of(path.as_ref()).is_some() || (names::extension(path) == "zip" && !is_our_zip)
    };
    let mut folders = BTreeSet::new();
    for (handed_back, text) in MARKS {
        for path in paths.iter().filter(|path| path.ends_with(text)) {
            folders.extend(path.find(handed_back).map(|slash| &path[..=slash]));
        }
    }
    folders.retain(|folder| !inside(folder).any(is_work));
    // A new folder has no marks yet. A run that was killed may have left a hidden draft in it.
    let is_leftover = |path: &str| path.is_empty() || is_folder(path) || path.starts_with('.');
    folders.extend(out.filter(|out| inside(out).all(is_leftover)));
    folders
}

fn is_coach_file(path: &str) -> bool {
    !path.contains('/')
        && (COACH_EXTENSIONS.contains(&names::extension(path).as_str())
            || names::is_readme_or_licence(path)
            || path == "index.html")
}

fn students_by_name(owners: Vec<(usize, Owner)>) -> Vec<Student> {
    let mut files_by_student: BTreeMap<_, Vec<(usize, Owner)>> = BTreeMap::new();
    for (index, owner) in owners {
        let key = (owner.name.clone(), owner.id.clone(), owner.entry);
        files_by_student.entry(key).or_default().push((index, owner));
    }
    let mut name_counts: BTreeMap<String, usize> = BTreeMap::new();
    for (name, ..) in files_by_student.keys() {
        *name_counts.entry(name.clone()).or_default() += 1;
    }
    let mut students = Vec::new();
    for ((name, id, entry), files) in files_by_student {
        let row_name = match id {
            _ if name_counts[&name] == 1 => name,
            Some(id) => format!("{name} ({id})"),
            None if entry.is_empty() => name,
            None => format!("{name} ({name}{entry})"),
        };
        students.push(Student::new(row_name, files));
    }
    students
}

#[cfg(test)]
mod tests;
