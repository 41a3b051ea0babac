//! Reads a folder or a zip into one list of entries, so that no other code needs to know which it was.
//!
//! A path in the list is written with `/`, and is made of plain names, so it cannot lead out of a
//! folder. An empty folder is listed too, as `ann/`, because it may be a student with no work.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail, ensure};
use gcj_io::text::Escaped;
use gcj_runner::process::{self, Interrupted};
use gcj_runner::real_path;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use super::{names, tool_files};

/// This name stands for the files in a folder that could not be listed.
const UNLISTED: &str = "*";
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// A Word, Excel, LibreOffice or jar file is a zip with one of these in it.
const DOCUMENT_PARTS: [&str; 3] = ["[Content_Types].xml", "mimetype", "META-INF/MANIFEST.MF"];

#[derive(Clone)]
pub(super) struct Entry {
    pub path: String,
    /// The size that the disk or the zip states.
    pub bytes: u64,
    pub kind: Kind,
}

#[derive(Clone)]
pub(super) enum Kind {
    OnDisk(PathBuf),
    InZip {
        zip: Arc<Mutex<ZipArchive<File>>>,
        index: usize,
    },
    /// An empty folder, or a tool's folder that was not looked into.
    Folder,
    /// A link that is not followed, or a thing that is no file, such as a pipe.
    Missing,
    /// The text says why the entry cannot be read.
    Unreadable(String),
}

/// The entries of a folder or a zip, in order of path.
pub(super) fn read(path: &Path) -> Result<Vec<Entry>> {
    if path.is_dir() {
        return in_folder(path);
    }
    ensure!(fs::metadata(path)?.is_file(), "it is not a file");
    in_zip(File::open(path)?, "").context("it is neither a folder nor a whole zip")
}

fn in_folder(folder: &Path) -> Result<Vec<Entry>> {
    fs::read_dir(folder)?;
    let mut entries = Vec::new();
    let mut walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    while let Some(found) = walk.next() {
        ensure!(!process::is_interrupted(), Interrupted);
        let found = match found {
            Ok(found) => found,
            Err(error) => {
                entries.extend(entry_for_error(folder, &error));
                continue;
            }
        };
        let is_followed = !found.path_is_symlink() || is_safe_link(&found);
        let name = found.file_name().to_string_lossy();
        let is_tools = tool_files::is_tool_folder(&name) && name != tool_files::NODE_LIBRARIES;
        if found.file_type().is_dir() && (is_tools || !is_followed) {
            walk.skip_current_dir();
        }
        let path = with_slashes(folder, found.path());
        let not_followed = Entry { path, bytes: 0, kind: Kind::Missing };
        entries.push(if is_followed { entry_for(folder, &found) } else { not_followed });
    }
    Ok(in_order(entries))
}

/// A coach may link her students' folders into one place. Any other link is a student's, and must not
/// lead out of the folder that it is in, to a classmate's work or to the coach's files.
fn is_safe_link(link: &DirEntry) -> bool {
    let own_folder = real_path(link.path().parent().unwrap_or(link.path()));
    (link.depth() == 1 && link.file_type().is_dir())
        || real_path(link.path()).starts_with(own_folder)
}

fn entry_for(folder: &Path, found: &DirEntry) -> Entry {
    let path = with_slashes(folder, found.path());
    if found.file_type().is_file() {
        let bytes = found.metadata().map_or(0, |about| about.len());
        Entry { path, bytes, kind: Kind::OnDisk(found.path().to_owned()) }
    } else if found.file_type().is_dir() {
        Entry { path: path + "/", bytes: 0, kind: Kind::Folder }
    } else {
        Entry { path, bytes: 0, kind: Kind::Missing }
    }
}

/// Sorts the entries, and drops the folders that are not empty, which many zips do not list either.
fn in_order(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    let mut kept: Vec<Entry> = Vec::new();
    for entry in entries {
        kept.pop_if(|last| matches!(last.kind, Kind::Folder) && entry.path.starts_with(&last.path));
        kept.push(entry);
    }
    kept
}

/// Returns `None` for a link back to a folder that is being listed, which hides nothing.
fn entry_for_error(folder: &Path, error: &walkdir::Error) -> Option<Entry> {
    let (real_path, cause) = (error.path()?, error.io_error()?);
    let mut path = with_slashes(folder, real_path);
    if real_path.is_dir() {
        path = format!("{path}/{UNLISTED}");
    }
    let is_broken_link = cause.kind() == io::ErrorKind::NotFound;
    let kind = if is_broken_link { Kind::Missing } else { Kind::Unreadable(cause.to_string()) };
    Some(Entry { path, bytes: 0, kind })
}

/// The way from `folder` down to `path`. Bytes that are not UTF-8 are spelled out, so that two
/// different names stay different.
pub(super) fn with_slashes(folder: &Path, path: &Path) -> String {
    let as_text = |name: &OsStr| match name.to_str() {
        Some(name) => name.to_owned(),
        None => Escaped(name).to_string(),
    };
    let names: Vec<String> =
        path.strip_prefix(folder).unwrap_or(path).iter().map(as_text).collect();
    names.join("/")
}

/// Each path starts with `folder`.
fn in_zip(file: File, folder: &str) -> Result<Vec<Entry>> {
    let zip = Arc::new(Mutex::new(ZipArchive::new(file)?));
    let mut archive = zip.lock().expect("no thread panics with the lock");
    // A zip's index is at its end. Without it, the crate finds the index of a zip that lies inside.
    ensure!(archive.offset() == 0, "the zip is damaged or cut short; download it again");
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index)?;
        // macOS writes names in UTF-8 without saying so.
        let name = match str::from_utf8(file.name_raw()) {
            Ok(name) => name.to_owned(),
            Err(_) => file.name()?.into_owned(),
        };
        let path = plain_names(&name.replace([':', '\0'], "_").replace('\\', "/"));
        if !file.is_dir() {
            let kind = Kind::InZip { zip: Arc::clone(&zip), index };
            entries.push(Entry { path: format!("{folder}{path}"), bytes: file.size(), kind });
        } else if !path.is_empty() {
            entries.push(Entry { path: format!("{folder}{path}/"), bytes: 0, kind: Kind::Folder });
        }
    }
    Ok(in_order(entries))
}

/// `/a/../b//c` becomes `a/b/c`.
pub(super) fn plain_names(path: &str) -> String {
    let names: Vec<&str> = path.split('/').filter(|name| !["", ".", ".."].contains(name)).collect();
    names.join("/")
}

impl Entry {
    /// Writes the file's first `max_bytes` to `copy`, and returns how many that were.
    fn copy_start(&self, max_bytes: u64, copy: &mut impl Write) -> Result<u64> {
        match &self.kind {
            Kind::OnDisk(path) => Ok(io::copy(&mut File::open(path)?.take(max_bytes), copy)?),
            Kind::InZip { zip, index } => {
                let mut archive = zip.lock().expect("no thread panics with the lock");
                Ok(io::copy(&mut archive.by_index(*index)?.take(max_bytes), copy)?)
            }
            Kind::Folder | Kind::Missing => Ok(0),
            Kind::Unreadable(reason) => bail!("{reason}"),
        }
    }

    pub fn read_start(&self, max_bytes: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy_start(max_bytes, &mut bytes)?;
        Ok(bytes)
    }

    pub fn copy_to(&self, copy: &mut File) -> Result<()> {
        // A zip may lie about a size. Asking for one byte more shows that, and tests the checksum.
        let copied = self.copy_start(self.bytes.saturating_add(1), copy)?;
        ensure!(copied == self.bytes, "the zip is damaged: a file in it has the wrong size");
        Ok(())
    }

    /// If this file is a zip by its name or by its bytes, returns the entries in it. `work.zip`
    /// then counts as a folder: `work.zip/B.py`. A Word document is no zip in this sense.
    pub fn open_as_zip(&self) -> Result<Option<Vec<Entry>>> {
        let is_named_zip = names::extension(&self.path) == "zip";
        if !is_named_zip && self.read_start(ZIP_SIGNATURE.len() as u64)? != ZIP_SIGNATURE {
            return Ok(None);
        }
        let file = if let Kind::OnDisk(path) = &self.kind {
            File::open(path)?
        } else {
            let mut file = tempfile::tempfile()?;
            self.copy_to(&mut file)?;
            file
        };
        let folder = format!("{}/", self.path);
        let entries = in_zip(file, &folder)?;
        let is_document =
            entries.iter().any(|it| DOCUMENT_PARTS.contains(&&it.path[folder.len()..]));
        Ok((is_named_zip || !is_document).then_some(entries))
    }
}
