//! Finds the students in a class's download, which is a folder or a zip.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use gcj_io::internal::escape_path;
use gcj_testkit::naming::words;
use zip::ZipArchive;

use super::clutter::{self, is_boilerplate};
use super::download_names::{Upload, from_canvas, from_moodle};
use super::unpack::{self, Unpacked, Unpacker, ZipEntry};
use crate::problems;

/// What `--out` leaves in a folder of marks.
const MARKS_RECORDS: [&str; 2] = [".gradebook.json", ".grades.json"];
/// A loose file of these kinds is a handout or a list of the class.
const COACHS_EXTENSIONS: [&str; 4] = ["md", "csv", "xlsx", "json"];

pub(crate) struct Download {
    pub students: Vec<Student>,
    archive: Option<Mutex<ZipArchive<File>>>,
}

pub(crate) struct Student {
    /// No other student has the same.
    pub name: String,
    pub is_late: bool,
    /// Each with its path among the student's own files.
    items: Vec<(PathBuf, Content)>,
}

/// A file or a folder at the top of the download.
struct Item {
    is_folder: bool,
    content: Content,
}

enum Content {
    OnDisk(PathBuf),
    /// Their paths start from the item, so a file's is empty.
    Zipped(Vec<ZipEntry>),
}

impl Download {
    /// `own_folder` is where the judge writes, which is no student's.
    pub fn open(path: &Path, own_folder: Option<&Path>) -> Result<Self> {
        let top = Top::read(path, own_folder).and_then(|top| top.unwrapped(own_folder));
        let top = top.with_context(|| format!("cannot read {}", escape_path(path)))?;
        Ok(Self { students: students(top.items), archive: top.archive.map(Mutex::new) })
    }

    /// A copy of one student's work, with its zips opened. Fails if that passes a limit.
    pub fn unpack(&self, student: &Student) -> Result<Unpacked> {
        let mut unpacker = Unpacker::new()?;
        for (name, content) in &student.items {
            match (content, &self.archive) {
                (Content::OnDisk(path), _) => unpacker.copy(path, name)?,
                (Content::Zipped(entries), Some(archive)) => {
                    unpacker.extract(
                        &mut archive.lock().expect("no holder panics"),
                        entries,
                        name,
                        0,
                    )?;
                }
                (Content::Zipped(_), None) => unreachable!("entries come from an archive"),
            }
        }
        Ok(unpacker.finish())
    }
}

/// What lies at the top of a folder or a zip.
struct Top {
    items: BTreeMap<OsString, Item>,
    archive: Option<ZipArchive<File>>,
}

impl Top {
    fn read(path: &Path, own_folder: Option<&Path>) -> Result<Self> {
        if path.is_dir() {
            return Ok(Self { items: items_in_folder(path, own_folder)?, archive: None });
        }
        ensure!(fs::metadata(path)?.is_file(), "it is not a file");
        let mut archive =
            ZipArchive::new(File::open(path)?).context("it is neither a folder nor a zip")?;
        Ok(Self { items: items_in_zip(unpack::entries(&mut archive)?), archive: Some(archive) })
    }

    /// Looks through a lone folder or zip, unless most of what it holds looks like one student's work.
    fn unwrapped(self, own_folder: Option<&Path>) -> Result<Self> {
        let Some((name, item)) = self.items.first_key_value() else { return Ok(self) };
        let name = name.to_string_lossy();
        if self.items.len() > 1 || from_moodle(&name).or(from_canvas(&name)).is_some() {
            return Ok(self);
        }
        let is_class = |items: &BTreeMap<OsString, Item>| {
            let own_work = items.keys().filter(|name| is_part_of_a_students_work(name.as_ref()));
            !items.is_empty() && 2 * own_work.count() <= items.len()
        };
        match &item.content {
            Content::OnDisk(path) if item.is_folder || name.ends_with(".zip") => {
                let inner = Self::read(path, own_folder).ok();
                Ok(inner.filter(|inner| is_class(&inner.items)).unwrap_or(self))
            }
            Content::Zipped(entries) if item.is_folder => {
                let items = items_in_zip(entries.clone());
                Ok(if is_class(&items) { Self { items, ..self } } else { self })
            }
            _ => Ok(self),
        }
    }
}

fn items_in_folder(folder: &Path, own_folder: Option<&Path>) -> Result<BTreeMap<OsString, Item>> {
    let own_folder = own_folder.and_then(|own| own.canonicalize().ok());
    let mut items = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name(), entry.path());
        let is_own = (own_folder.is_some() && path.canonicalize().ok() == own_folder)
            || MARKS_RECORDS.iter().any(|record| path.join(record).exists());
        if !is_own && !clutter::is_tool_folder(&path) && !is_no_ones(name.as_ref(), path.is_dir()) {
            items.insert(name, Item { is_folder: path.is_dir(), content: Content::OnDisk(path) });
        }
    }
    Ok(items)
}

fn items_in_zip(entries: Vec<ZipEntry>) -> BTreeMap<OsString, Item> {
    let mut groups: BTreeMap<OsString, Vec<ZipEntry>> = BTreeMap::new();
    for entry in entries {
        let mut parts = entry.path.iter();
        if let Some(first) = parts.next() {
            groups
                .entry(first.into())
                .or_default()
                .push(ZipEntry { path: parts.collect(), ..entry });
        }
    }
    let mut items = BTreeMap::new();
    for (name, entries) in groups {
        let is_folder = entries.iter().any(|it| it.is_folder || it.path.file_name().is_some());
        let is_tools = is_folder && clutter::is_tool_folder_name(&name);
        if !is_tools && !is_no_ones(name.as_ref(), is_folder) {
            items.insert(name, Item { is_folder, content: Content::Zipped(entries) });
        }
    }
    items
}

fn is_no_ones(name: &Path, is_folder: bool) -> bool {
    let text = name.to_string_lossy();
    let is_upload = from_moodle(&text).or(from_canvas(&text)).is_some();
    let is_coachs =
        name.extension().is_some_and(|it| COACHS_EXTENSIONS.iter().any(|kind| it == *kind));
    !is_folder
        && (clutter::is_hidden_file(name.as_os_str())
            || is_boilerplate(name)
            || (is_coachs && !is_upload))
}

/// Such as `src`, `main.py`, `B.cpp` or `Fair and Square`, which few students are called.
fn is_part_of_a_students_work(name: &Path) -> bool {
    let name = words(&name.file_stem().unwrap_or_default().to_string_lossy()).concat();
    let is_called = |text: &str| words(text).concat() == name;
    let names_problem = problems::all().into_iter().any(|problem| {
        let handouts = problem.handouts();
        is_called(problem.name())
            || is_called(handouts.title())
            || handouts.letter.is_some_and(is_called)
    });
    names_problem || is_called("src") || is_called("main")
}

/// Whose a file or a folder is. For a plain file, its whole name stands in for a number, so that
/// `ann.py` and `ann.zip` are two students.
fn upload_of(name: &str, is_folder: bool) -> Upload<'_> {
    let plain = Upload { student: name, id: "", file: "", is_late: false };
    if is_folder {
        return Upload { file: "", ..from_moodle(name).unwrap_or(plain) };
    }
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    from_moodle(name).or(from_canvas(name)).unwrap_or(Upload {
        student: stem,
        id: name,
        file: name,
        ..plain
    })
}

/// In order of name.
fn students(items: BTreeMap<OsString, Item>) -> Vec<Student> {
    // By name and number.
    let mut students: BTreeMap<(String, String), Student> = BTreeMap::new();
    for (file_name, item) in items {
        let text = file_name.to_string_lossy();
        let upload = upload_of(&text, item.is_folder);
        let name = upload.student.to_owned();
        let student = students.entry((name.clone(), upload.id.to_owned())).or_insert(Student {
            name,
            is_late: false,
            items: Vec::new(),
        });
        student.is_late |= upload.is_late;
        // Two uploads of one name must not become one file.
        let is_taken = student.items.iter().any(|(known, _)| known == Path::new(upload.file));
        let is_usable =
            item.is_folder || (!is_taken && Path::new(upload.file).file_name().is_some());
        let path = if is_usable { upload.file.into() } else { PathBuf::from(&file_name) };
        student.items.push((path, item.content));
    }

    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for (name, _) in students.keys() {
        *counts.entry(name.clone()).or_default() += 1;
    }
    for ((name, id), student) in &mut students {
        if counts[name] > 1 && !id.is_empty() {
            student.name = format!("{name} ({id})");
        }
    }
    students.into_values().collect()
}
