//! Decides what the builds and the runs of a source may read: its language's tools and libraries, and
//! nothing else of the user's.
//!
//! `installation` finds a tool's own files. The kernel's rules are in `process::system::sandbox`, and
//! the rule for the files that the judge itself carries in is in `copy::rule`.

mod installation;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Result, ensure};
use gcj_io::text::Escaped;
use tempfile::NamedTempFile;

use crate::process::{self, Access};
use crate::real_path;

const SHARED_MEMORY: &str = "/dev/shm";

#[derive(Clone)]
pub struct Sandbox {
    /// A folder that holds one of these is no library, even if `PYTHONPATH` or the like names it.
    private_paths: Vec<PathBuf>,
    /// The class and its marks. A folder that holds one of these, or lies inside one, is no library.
    class_paths: Vec<PathBuf>,
    /// A student may keep libraries in her own part of the class.
    own_folder: Option<PathBuf>,
}

impl Sandbox {
    /// Fails, with the reason, if this system has no sandbox.
    pub fn new(test_files: &[PathBuf]) -> Result<Self> {
        process::check_sandbox()?;
        let mut private_paths = vec![env::current_dir()?, env::current_exe()?, env::temp_dir()];
        private_paths.extend(env::home_dir());
        private_paths.extend(go_cache_path());
        private_paths.extend_from_slice(test_files);
        let private_paths = private_paths.iter().map(|path| real_path(path)).collect();
        Ok(Self { private_paths, class_paths: Vec::new(), own_folder: None })
    }

    /// Keeps programs away from the class's work or its marks. Fails if that cannot be done.
    pub fn close(&mut self, path: &Path) -> Result<()> {
        let real = real_path(path);
        for place in process::system_places() {
            ensure!(
                !overlap(&real, &real_path(place)),
                "{} overlaps {}, which every program in the sandbox can read; move it elsewhere",
                Escaped(path),
                Escaped(place)
            );
        }
        self.class_paths.push(real);
        Ok(())
    }

    /// The same sandbox, for a student whose work is all in `folder`.
    pub(super) fn for_work_in(&self, folder: &Path) -> Self {
        Self { own_folder: Some(real_path(folder)), ..self.clone() }
    }

    /// Lets a source read a tool's `program`, that program's own files, and the `libraries`.
    /// Also returns those of them that must stay closed.
    pub(super) fn access(&self, program: &Path, libraries: &[PathBuf]) -> (Access, Vec<PathBuf>) {
        let (mut access, mut closed) = (Access::default(), Vec::new());
        for path in [libraries, &installation::files_of(program)].concat() {
            if !path.exists() || is_in_system_place(&path) {
                continue;
            }
            if self.is_closed(&path) { closed.push(path) } else { access.readable.push(path) }
        }
        (access, closed)
    }

    pub(super) fn may_open_shared_memory(&self) -> bool {
        !self.is_closed(Path::new(SHARED_MEMORY))
    }

    fn is_closed(&self, path: &Path) -> bool {
        let path = real_path(path);
        if self.private_paths.iter().any(|private| private.starts_with(&path)) {
            return true;
        }
        let is_her_own = self.own_folder.as_ref().is_some_and(|own| path.starts_with(own));
        self.class_paths
            .iter()
            .any(|class| class.starts_with(&path) || (path.starts_with(class) && !is_her_own))
    }
}

/// From 1.20 on, Go compiles its standard library in the first build, which takes many seconds. It keeps
/// the result in this folder, which only Go's builds can open. `None` if the user has no place for it.
pub(super) fn go_cache() -> Option<PathBuf> {
    let folder = go_cache_path().filter(|folder| !is_in_system_place(folder))?;
    fs::create_dir_all(&folder).ok()?;
    put_off_trimming(&folder).ok()?;
    Some(folder)
}

/// Go marks an entry as used by setting its date, which the sandbox ignores. So it would delete every
/// entry after five days, even while another build uses it. It looks for such entries only if the time in
/// `trim.txt` is a day old.
fn put_off_trimming(cache: &Path) -> Result<()> {
    // The file is replaced in one step, because Go takes an empty one for an old one.
    let mut file = NamedTempFile::new_in(cache)?;
    write!(file, "{}", SystemTime::UNIX_EPOCH.elapsed()?.as_secs())?;
    file.persist(cache.join("trim.txt"))?;
    Ok(())
}

fn go_cache_path() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    let caches = chosen.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(caches.join("gcj-judge/go-build"))
}

fn is_in_system_place(path: &Path) -> bool {
    let path = real_path(path);
    process::system_places().iter().any(|place| path.starts_with(place))
}

fn overlap(a: &Path, b: &Path) -> bool {
    a.starts_with(b) || b.starts_with(a)
}
