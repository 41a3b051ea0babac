//! A *scratch folder* is a temporary folder for one build or one run. It is deleted afterwards.

use std::ffi::OsString;
use std::path::{Component, MAIN_SEPARATOR_STR, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use path_clean::clean;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::process;

/// The working folder lies this deep in the scratch folder, so that `../data/A.in` stays inside.
const WORKING_FOLDER: [&str; 4] = ["outer", "middle", "inner", "work"];

/// The way from the working folder to the one for temporary files, which is `outer`.
pub(super) const TEMP_FOLDER: &str = "../../..";

/// A file to put there, by its path from the working folder.
pub(super) type NamedBytes = (PathBuf, Vec<u8>);

pub(super) struct Scratch {
    pub root: PathBuf,
    pub working: PathBuf,
    /// Deletes the folder when it is dropped.
    _folder: TempDir,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let make = || -> io::Result<Self> {
            let folder = TempDir::with_prefix("gcj-judge-")?;
            // The path is the one that programs will see. On macOS the temporary folder lies behind
            // a link.
            let root =
                if cfg!(unix) { folder.path().canonicalize()? } else { folder.path().into() };
            let working = root.join(PathBuf::from_iter(WORKING_FOLDER));
            fs::create_dir_all(&working)?;
            Ok(Self { root, working, _folder: folder })
        };
        make().context("cannot make a scratch folder")
    }

    pub fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.working.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.working))?;
        fs::write(path, bytes)
    }

    pub fn write_all<'a>(&self, files: impl IntoIterator<Item = &'a NamedBytes>) -> Result<()> {
        for (name, bytes) in files {
            self.write(name, bytes).context("cannot fill a scratch folder")?;
        }
        Ok(())
    }

    /// Gives the variables that send a program's temporary files into this folder.
    pub fn temp_variables(&self) -> Vec<(OsString, OsString)> {
        let folder = clean(self.working.join(TEMP_FOLDER));
        ["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), folder.clone().into())).to_vec()
    }

    /// Lists every regular file, as a path from the working folder.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for entry in WalkDir::new(&self.root).sort_by_file_name().into_iter().flatten() {
            if entry.file_type().is_file() {
                files.push(relative_path(&self.working, entry.path()));
            }
        }
        files
    }

    /// Removes this folder's path from a program's messages. It differs in every run, and means
    /// nothing to the user.
    pub fn with_relative_paths(&self, text: &[u8]) -> Vec<u8> {
        let Ok(text) = str::from_utf8(text) else { return text.to_vec() };
        let mut text = text.to_owned();
        let mut way_up = String::new();
        for folder in self.working.ancestors().take(WORKING_FOLDER.len() + 1) {
            let start = format!("{}{MAIN_SEPARATOR_STR}", folder.display());
            // Python doubles each backslash when it quotes a path.
            text = text.replace(&start, &way_up).replace(&start.replace('\\', r"\\"), &way_up);
            way_up += &format!("..{MAIN_SEPARATOR_STR}");
        }
        text.into_bytes()
    }
}

impl Drop for Scratch {
    /// This runs before the folder is deleted, which would hide that it had filled the disk.
    fn drop(&mut self) {
        process::shortage::note_if_disk_is_full();
    }
}

/// Whether `name`, taken from the working folder, is a file within the scratch folder.
pub(super) fn stays_inside(name: &Path) -> bool {
    let is_relative =
        !matches!(name.components().next(), Some(Component::RootDir | Component::Prefix(_)));
    let levels_up = name.components().filter(|&part| part == Component::ParentDir).count();
    is_relative && levels_up <= WORKING_FOLDER.len() && name.file_name().is_some()
}

/// The way from `folder` to `path`, which are both absolute. From `/a/b` to `/a/b/../c` it is `../c`.
pub(super) fn relative_path(folder: &Path, path: &Path) -> PathBuf {
    pathdiff::diff_paths(clean(path), clean(folder)).unwrap_or(path.to_owned())
}
