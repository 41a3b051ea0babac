//! Decides whose each file is. This looks only at the list of paths, and never at the disk.
//!
//! Every file ends up either as one student's, or as passed over with a reason. For
//! `ann/B.py`, `ann/.git/HEAD` and `marks.xlsx`, Ann has `B.py`, and the other two are passed over.

use std::collections::{BTreeMap, BTreeSet};

use super::layouts::{self, Layout, Owner, System};
use super::student::Student;
use crate::finding::names;
use crate::finding::tool_files::{self, ToolFiles, ToolPart};
use crate::solution::Language;

/// `--out` leaves one of these in its folder.
const MARKS_RECORDS: [&str; 2] = [".gradebook.json", ".grades.json"];
/// A loose file of these kinds is a handout, or a list of the class.
const COACH_EXTENSIONS: [&str; 6] = ["md", "csv", "xlsx", "json", "yml", "yaml"];

pub(crate) struct Roster {
    /// A system's name, or the coach's expression.
    pub layout: String,
    /// The wrapping folders and zips that the students are in, such as `round1/`. It may be empty.
    pub root: String,
    /// In order of name.
    pub students: Vec<Student>,
    pub passed_over: Vec<PassedOver>,
}

/// A file that is no student's work.
pub(crate) struct PassedOver {
    /// The file's place in the list of paths.
    pub index: usize,
    /// The file's path, or that of a folder which is passed over whole.
    pub shown_path: String,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    Tool,
    Marks,
    Hidden,
    BuildFolder,
    CoachFile,
    OutsideRoot,
    Unmatched,
}

impl Reason {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Tool => "a tool made it",
            Self::Marks => "it is a folder of marks",
            Self::Hidden => "it is a hidden folder",
            Self::BuildFolder => "it is named like a build folder",
            Self::CoachFile => "it looks like a handout or a list of the class",
            Self::OutsideRoot => "it is outside the folder that holds the class",
            Self::Unmatched => "the layout does not match its path",
        }
    }
}

/// How to choose the layout.
#[derive(Clone, Copy)]
pub(super) enum LayoutChoice<'a> {
    Stated(&'a Layout),
    /// The layout is the part of [`Layout::any`] that fits.
    Detected(&'a Layout),
}

/// A path that is left for the layout to match.
struct Candidate<'a> {
    index: usize,
    /// The path from the root. A folder's ends in `/`, and only shows that its student exists.
    path: &'a str,
}

impl Roster {
    /// `out` is the folder of `--out`, with its final `/`, if that lies in the download.
    pub(super) fn new(paths: &[&str], root: &str, choice: LayoutChoice, out: Option<&str>) -> Self {
        let mut roster = Self {
            layout: String::new(),
            root: root.to_owned(),
            students: Vec::new(),
            passed_over: Vec::new(),
        };
        let (LayoutChoice::Stated(layout) | LayoutChoice::Detected(layout)) = choice;
        let is_detected = matches!(choice, LayoutChoice::Detected(_));
        let mut candidates = Vec::new();
        for Candidate { index, path } in roster.pass_over_tools_and_marks(paths, out) {
            let system = layout.owner(path).map(|owner| owner.system);
            let top = path.split_inclusive('/').next().unwrap_or_default();
            let (shown_path, reason) =
                if is_detected && top.strip_suffix('/').is_some_and(tool_files::is_build_folder) {
                    (top, Reason::BuildFolder)
                } else if matches!(system, None | Some(System::Plain)) && is_coach_file(path) {
                    (path, Reason::CoachFile)
                } else if system.is_none() {
                    (path, Reason::Unmatched)
                } else {
                    candidates.push(Candidate { index, path });
                    continue;
                };
            if !is_folder(path) {
                roster.pass_over(index, &format!("{root}{shown_path}"), reason);
            }
        }

        let candidate_paths: Vec<&str> = candidates.iter().map(|it| it.path).collect();
        let layout = if is_detected { &layout.fitted_to(&candidate_paths) } else { layout };
        roster.layout = layout.name.clone();
        roster.students = students(&candidates, layout);
        roster.passed_over.sort_by_key(|file| file.index);
        roster
    }

    /// The paths that are shown as passed over. A folder stands once for all its files.
    pub fn passed_over_paths(&self) -> BTreeSet<(&str, Reason)> {
        let mut shown: BTreeSet<(&str, Reason)> = BTreeSet::new();
        for file in &self.passed_over {
            shown.insert((&file.shown_path, file.reason));
        }
        // `build/.git/` is already covered by `build/`, which comes just before it.
        let mut folder = None;
        shown.retain(|&(path, _)| {
            let is_covered = folder.is_some_and(|folder| path.starts_with(folder));
            if !is_covered && is_folder(path) {
                folder = Some(path);
            }
            !is_covered
        });
        shown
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
            if let Some(tool_part) = tools.part_of(path) {
                let (ToolPart::Known(part) | ToolPart::HiddenFolder(part)) = tool_part;
                // A student who handed in only `ann/.git/` still gets a row, through `ann/`.
                path_to_match = part.trim_end_matches('/').trim_end_matches(|it| it != '/');
                let is_at_top = path_to_match.len() <= self.root.len();
                let reason = match tool_part {
                    ToolPart::HiddenFolder(_) if is_at_top => Reason::Hidden,
                    _ => Reason::Tool,
                };
                self.pass_over(index, part, reason);
            }
            match path_to_match.strip_prefix(&self.root) {
                Some("") => {}
                Some(path) => candidates.push(Candidate { index, path }),
                None if path_to_match.is_empty() || is_folder(path_to_match) => {}
                None => self.pass_over(index, path, Reason::OutsideRoot),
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
fn marks_folders<'a>(paths: &[&'a str], out: Option<&'a str>) -> Vec<&'a str> {
    let inside = |folder: &'a str| paths.iter().filter_map(move |path| path.strip_prefix(folder));
    let is_work = |path: &str| {
        let is_our_zip = path.starts_with("feedback") && !path.contains('/');
        Language::of(path.as_ref()).is_some() || (names::extension(path) == "zip" && !is_our_zip)
    };
    let mut folders = Vec::new();
    for record in MARKS_RECORDS {
        folders.extend(paths.iter().filter_map(|path| path.strip_suffix(record)));
    }
    folders.retain(|folder| is_folder(folder) && !inside(folder).any(is_work));
    // A new folder has no record yet. A run that was killed may have left a hidden draft in it.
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

fn students(candidates: &[Candidate], layout: &Layout) -> Vec<Student> {
    let mut owned: Vec<(&Candidate, Owner)> = Vec::new();
    for candidate in candidates {
        owned.extend(layout.owner(candidate.path).map(|owner| (candidate, owner)));
    }
    let mut from_blackboard: Vec<&mut Owner> = owned.iter_mut().map(|(_, owner)| owner).collect();
    from_blackboard.retain(|owner| owner.system == System::Blackboard);
    layouts::keep_blackboards_user_names(&mut from_blackboard);

    let mut files_by_student: BTreeMap<_, Vec<(usize, Owner)>> = BTreeMap::new();
    for (candidate, owner) in owned {
        let key = (owner.name, owner.id, owner.entry);
        files_by_student.entry(key).or_default().push((candidate.index, owner));
    }
    let mut name_counts: BTreeMap<&str, usize> = BTreeMap::new();
    for (name, ..) in files_by_student.keys() {
        *name_counts.entry(name).or_default() += 1;
    }
    let mut students = Vec::new();
    for ((name, id, entry), files) in files_by_student {
        let mut student = Student::new(files);
        if name_counts[name] > 1 && (id.is_some() || !entry.is_empty()) {
            student.row_name = format!("{name} ({})", id.unwrap_or(&format!("{name}{entry}")));
        }
        students.push(student);
    }
    students
}

#[cfg(test)]
mod tests;
