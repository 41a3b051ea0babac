//! Reads a source file, however it was saved, and scans it once for its code and its strings.

use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gcj_io::text::Escaped;
use gcj_testkit::lines::decoded;

use super::notebook;
use super::scan::{Scanned, Syntax};

/// This is several times the size of a table of all 41,551 Fair and Square numbers.
const MAX_FILE_BYTES: u64 = 32 << 20;

pub(super) struct Source {
    /// The user keeps the file here. The path is absolute, because tools run in another folder.
    pub path: PathBuf,
    /// The bytes have no byte-order mark, and are UTF-8 if the file was saved as UTF-16.
    pub bytes: Vec<u8>,
    pub had_byte_order_mark: bool,
    pub scanned: Scanned,
}

impl Source {
    pub fn read(path: &Path, syntax: Syntax) -> Result<Self> {
        let mut saved = read_file(path)?;
        if notebook::is_notebook(path) {
            let code = notebook::code(&decoded(&saved))
                .with_context(|| format!("cannot read {}", Escaped(path)))?;
            // The byte-order mark tells Python 2 that the cells are in UTF-8.
            saved = format!("\u{feff}{code}").into();
        }
        Ok(Self::new(path::absolute(path)?, &saved, syntax))
    }

    pub fn new(path: PathBuf, saved: &[u8], syntax: Syntax) -> Self {
        let mut bytes = decoded(saved);
        let had_byte_order_mark = bytes != saved;
        // Old Macs ended each line with CR alone, which most of today's tools do not know.
        if !bytes.trim_ascii_end().contains(&b'\n') {
            for byte in bytes.iter_mut().filter(|byte| **byte == b'\r') {
                *byte = b'\n';
            }
        }
        let scanned = Scanned::new(&bytes, syntax);
        Self { path, had_byte_order_mark, bytes, scanned }
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().expect("it is a file")
    }

    pub fn name(&self) -> &Path {
        Path::new(self.path.file_name().expect("it is a file"))
    }

    /// The path and the text of the nearest file called `name`, such as `go.mod`, in the source's
    /// folder or above it.
    pub fn project_file(&self, name: &str) -> Option<(PathBuf, String)> {
        let mut paths = self.folder().ancestors().map(|folder| folder.join(name));
        let path = paths.find(|path| path.is_file())?;
        let text = String::from_utf8_lossy(&read_file(&path).ok()?).into_owned();
        Some((path, text))
    }

    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// Refuses a pipe, which could make it wait for ever, and a file that is too large to copy.
pub(super) fn read_file(path: &Path) -> Result<Vec<u8>> {
    let unreadable = || format!("cannot read {}", Escaped(path));
    let about = fs::metadata(path).with_context(unreadable)?;
    ensure!(about.is_file(), "{} is not a file", Escaped(path));
    let max_mib = MAX_FILE_BYTES >> 20;
    ensure!(about.len() <= MAX_FILE_BYTES, "{} is over {max_mib} MiB", Escaped(path));
    // A log may grow while it is being read.
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(about.len()).read_to_end(&mut bytes))
        .with_context(unreadable)?;
    Ok(bytes)
}

/// Lists a folder's names in order. A folder that cannot be read counts as empty.
pub(super) fn names_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut names: Vec<PathBuf> = entries.flatten().map(|entry| entry.file_name().into()).collect();
    names.sort();
    names
}
