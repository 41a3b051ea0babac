//! Decides what the builds and the runs of a source may read: its language's tools and libraries, and
//! nothing else of the user's.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::process::{self, Access};

/// A program in `/opt/python/bin` keeps its own files in these, under `/opt/python`. The rest of that
/// folder may be the user's: a virtual environment is often made beside one's work.
const TOOL_PARTS: [&str; 5] = ["lib", "lib64", "libexec", "include", "pyvenv.cfg"];

#[derive(Clone)]
pub struct Sandbox {
    /// A folder that holds one of these is no library, even if `PYTHONPATH` or the like names it.
    private_paths: Vec<PathBuf>,
    /// The judge copies no file from outside this folder for a source. `None` sets no bound.
    own_folder: Option<PathBuf>,
    /// Go compiles its standard library in the first build, and keeps it here for the others.
    build_cache: Arc<TempDir>,
}

impl Sandbox {
    /// `private_paths` are the class and the test files. Fails, with the reason, if this
    /// system has no sandbox.
    pub fn new(mut private_paths: Vec<PathBuf>) -> Result<Self> {
        process::check_sandbox()?;
        private_paths.extend([env::current_dir()?, env::current_exe()?, env::temp_dir()]);
        private_paths.extend(env::home_dir());
        let private_paths = private_paths.iter().flat_map(fs::canonicalize).collect();
        let build_cache =
            TempDir::with_prefix("gcj-judge-").context("cannot make a scratch folder")?;
        Ok(Self { private_paths, own_folder: None, build_cache: Arc::new(build_cache) })
    }

    /// The same sandbox, for a student whose work is all in `folder`.
    pub fn for_work_in(&self, folder: &Path) -> Self {
        Self { own_folder: Some(folder.canonicalize().unwrap_or(folder.into())), ..self.clone() }
    }

    /// Whether the judge may copy this file into a source's scratch folder.
    pub(super) fn may_copy(&self, path: &Path) -> bool {
        let Some(folder) = &self.own_folder else { return true };
        path.canonicalize().is_ok_and(|path| path.starts_with(folder))
    }

    pub(super) fn build_cache(&self) -> &Path {
        self.build_cache.path()
    }

    /// Lets a source read a tool's `program`, that program's own files, and the `libraries`.
    pub(super) fn access(&self, program: &OsString, libraries: &[PathBuf]) -> Access {
        let mut readable = libraries.to_vec();
        // In a virtual environment, the program is a link to the real Python, and both have files.
        for program in [Ok(program.into()), fs::canonicalize(program)].into_iter().flatten() {
            let prefix = program.ancestors().nth(2).unwrap_or(&program);
            readable.extend(TOOL_PARTS.map(|part| prefix.join(part)));
            readable.push(program);
        }
        readable.retain(|path| {
            let holds = |path: PathBuf| self.private_paths.iter().any(|it| it.starts_with(&path));
            !path.canonicalize().is_ok_and(holds)
        });
        Access { readable, ..Access::default() }
    }
}
