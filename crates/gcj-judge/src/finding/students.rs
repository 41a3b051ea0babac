//! Finds the students in a class's download, which is a folder or a zip.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result};
use gcj_io::internal::escape_path;
use gcj_testkit::naming::words;
use zip::ZipArchive;

use super::clutter::{self, is_boilerplate};
use super::download_names::{Upload, from_canvas, from_moodle};
use super::unpack::{self, Unpacked, Unpacker, ZipEntry};
use crate::problems;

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
        let open = || -> Result<Self> {
            let mut archive = None;
            let mut items = if path.is_dir() {
                items_in_folder(path, own_folder)?
            } else {
                anyhow::ensure!(fs::metadata(path)?.is_file(), "it is not a file");
                let zip = ZipArchive::new(File::open(path)?)
                    .context("it is neither a folder nor a zip")?;
                items_in_zip(unpack::entries(archive.insert(zip))?)
            };
            if let [(name, item)] = &items.iter().collect::<Vec<_>>()[..]
                && item.is_folder
                && from_moodle(&name.to_string_lossy()).is_none()
            {
                let inner = match &item.content {
                    Content::OnDisk(folder) => items_in_folder(folder, own_folder)?,
                    Content::Zipped(entries) => items_in_zip(entries.clone()),
                };
                // The one folder wraps the class, unless it is the only student's.
                if !inner.is_empty()
                    && !inner.keys().any(|name| is_part_of_a_students_work(name.as_ref()))
                {
                    items = inner;
                }
            }
            Ok(Self { students: students(items), archive: archive.map(Mutex::new) })
        };
        open().with_context(|| format!("cannot read {}", escape_path(path)))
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

fn items_in_folder(folder: &Path, own_folder: Option<&Path>) -> Result<BTreeMap<OsString, Item>> {
    let own_folder = own_folder.and_then(|own| own.canonicalize().ok());
    let mut items = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name(), entry.path());
        let is_own = own_folder.is_some() && path.canonicalize().ok() == own_folder;
        if !is_own && !clutter::is_tool_folder(&path) && !is_no_ones(name.as_ref()) {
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
        if !is_tools && !is_no_ones(name.as_ref()) {
            items.insert(name, Item { is_folder, content: Content::Zipped(entries) });
        }
    }
    items
}

fn is_no_ones(name: &Path) -> bool {
    clutter::is_hidden_file(name.as_os_str()) || is_boilerplate(name)
}

/// Such as `src`, `main.py`, `B.cpp` or `Fair and Square`, which no student is called.
fn is_part_of_a_students_work(name: &Path) -> bool {
    let name = words(&name.file_stem().unwrap_or_default().to_string_lossy()).concat();
    let is_called = |text: &str| words(text).concat() == name;
    let names_problem = problems::ALL.iter().any(|problem| {
        let handouts = problem.handouts();
        is_called(problem.name())
            || is_called(handouts.title())
            || handouts.letter.is_some_and(is_called)
    });
    names_problem || is_called("src") || is_called("main")
}

/// In order of name.
fn students(items: BTreeMap<OsString, Item>) -> Vec<Student> {
    // By name and number. Without a number, what tells two apart is the file's whole name.
    let mut students: BTreeMap<(String, String), Student> = BTreeMap::new();
    for (file_name, item) in items {
        let text = file_name.to_string_lossy();
        let stem = Path::new(&file_name).file_stem().unwrap_or_default().to_string_lossy();
        let upload = if item.is_folder {
            let student = from_moodle(&text).unwrap_or(Upload {
                student: &text,
                id: "",
                file: "",
                is_late: false,
            });
            Upload { file: "", ..student }
        } else {
            let plain = Upload { student: &stem, id: &text, file: &text, is_late: false };
            from_moodle(&text).or_else(|| from_canvas(&text)).unwrap_or(plain)
        };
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
