//! A source file, read once.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gcj_io::internal::{escape, escape_path};

use super::languages::{Language, extensions};
use super::scan::Scanned;

/// Room for a table of all 41,551 Fair and Square numbers, several times over.
pub(super) const MAX_SOURCE_BYTES: u64 = 32 << 20;

pub(super) struct Source {
    /// Absolute, because tools run in another folder.
    pub path: PathBuf,
    pub folder: PathBuf,
    pub name: OsString,
    /// The first that has its extension.
    pub language: &'static Language,
    /// Without a byte-order mark, and in UTF-8 if it was saved as UTF-16.
    pub bytes: Vec<u8>,
    pub scanned: Scanned,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let shown = escape_path(path);
        let Some(language) = Language::of(path) else {
            bail!("{shown} is in no language that the judge knows: {}", extensions());
        };
        let unreadable = || format!("cannot read {shown}");
        let metadata = fs::metadata(path).with_context(unreadable)?;
        ensure!(metadata.is_file(), "{shown} is not a file");
        ensure!(
            metadata.len() <= MAX_SOURCE_BYTES,
            "{shown} is over {} MiB",
            MAX_SOURCE_BYTES >> 20
        );
        let bytes = gcj_testkit::lines::decoded(&fs::read(path).with_context(unreadable)?);

        let path = path::absolute(path).with_context(unreadable)?;
        let name = path.file_name().expect("it has an extension").to_owned();
        let folder = path.parent().expect("it is a file").to_owned();
        let text = String::from_utf8_lossy(&bytes);
        let scanned = Scanned::new(&text, language.comments, &escape(name.as_encoded_bytes()));
        Ok(Self { path, folder, name, language, bytes, scanned })
    }
}
