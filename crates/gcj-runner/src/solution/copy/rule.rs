//! Which of the user's files the judge may copy for a source. A copy is inside the sandbox, and the
//! program can print it, so this rule is as much a part of the sandbox as the kernel's are.
//!
//! Data comes only from the student's own folder, and never from a hidden place in it. Modules and
//! headers may come from further away. For `gcj-judge test lawnmower jam/src/b.cpp`:
//!
//! ```text
//! copied      jam/words.txt   jam/src/table.txt   lib/all.h
//! not copied  diary.txt       jam/.git/config     a link in jam to either
//! ```
//!
//! The home folder holds far more than one program's work. So a source that lies directly in it has
//! only the files beside it, and none from the folders below.

use std::env;
use std::path::{Path, PathBuf};

use crate::solution::language::Language;
use crate::solution::setup::{OwnFolder, Setup};
use crate::solution::source::Source;
use crate::{process, real_path};

pub(in crate::solution) struct CopyRule {
    language: Language,
    /// Modules and headers must lie in this folder. `None` sets no bound.
    code_bound: Option<PathBuf>,
    /// `None` for a loose source, which has no folder of her own.
    own_folder: Option<PathBuf>,
}

impl CopyRule {
    /// There is no rule without a sandbox, where the program could read any file by itself.
    pub fn new(setup: &Setup, source: &Source, language: Language) -> Option<Self> {
        let (code_bound, own_folder) = match &setup.own_folder {
            OwnFolder::AroundSource => (None, Some(project_of(&real_path(source.folder())))),
            OwnFolder::Given(folder) => (Some(real_path(folder)), Some(real_path(folder))),
            OwnFolder::Loose(folder) => (Some(real_path(folder)), None),
        };
        if setup.sandbox.is_some() { Some(Self { language, code_bound, own_folder }) } else { None }
    }

    /// For a file that the source imports or includes.
    pub fn allows_import(&self, path: &Path) -> bool {
        // A link called `a.h` may lead to a file of any kind.
        let real = real_path(path);
        if !self.language.is_code(&real) {
            return self.allows_data(path);
        }
        self.code_bound.as_ref().is_none_or(|bound| real.starts_with(bound))
    }

    /// For a file that the program opens, whatever its kind.
    pub fn allows_data(&self, path: &Path) -> bool {
        let Some(own_folder) = &self.own_folder else { return false };
        let real = real_path(path);
        let Ok(inside) = real.strip_prefix(own_folder) else { return false };
        let is_hidden = inside.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_below_home = holds_home(own_folder) && inside.iter().count() > 1;
        !is_hidden && !is_below_home
    }

    /// What to do about a file that the rule does not allow.
    pub fn cure(&self) -> &'static str {
        match &self.own_folder {
            Some(folder) if holds_home(folder) => {
                "a source in the home folder gets only the files beside it, so move the source \
                 and its data into a new folder"
            }
            Some(_) => {
                "move it into the source's folder, under a name that is not hidden, and open it \
                 by that name"
            }
            None => {
                "put the source and that file together in a folder of the student's own, and \
                 give `grade` the folder above that"
            }
        }
    }
}

/// The folders that the author may have started the program in, the likeliest first. For
/// `jam/src/C/c.py` they are `jam/src/C`, `jam/src`, `jam`, and under `test` the current folder.
pub(super) fn starting_folders(setup: &Setup, source: &Source) -> Vec<PathBuf> {
    let source_folder = real_path(source.folder());
    let top = match &setup.own_folder {
        OwnFolder::AroundSource => project_of(&source_folder),
        OwnFolder::Given(folder) | OwnFolder::Loose(folder) => real_path(folder),
    };
    let mut folders = vec![source_folder.clone()];
    for folder in source_folder.ancestors().skip(1) {
        // An IDE starts a program in the folder that holds `src`, even if that is not her own.
        if folder.starts_with(&top) || source_folder.starts_with(folder.join("src")) {
            folders.push(folder.to_owned());
        }
    }
    if matches!(setup.own_folder, OwnFolder::AroundSource) {
        folders.extend(env::current_dir());
    }
    folders
}

fn holds_home(folder: &Path) -> bool {
    env::home_dir().is_some_and(|home| real_path(&home).starts_with(folder))
}

/// The project that holds the source's `src`, or else the source's own folder.
fn project_of(source_folder: &Path) -> PathBuf {
    // A `src` above the top of a checkout is not that checkout's.
    let is_last = |folder: &&Path| folder.ends_with("src") || folder.join(".git").exists();
    let src = source_folder.ancestors().find(is_last).filter(|it| !it.join(".git").exists());
    let Some(project) = src.and_then(Path::parent) else { return source_folder.to_owned() };
    // `~/src` and `/usr/src` hold many projects, and are part of none.
    let holds_system = process::system_places().iter().any(|place| place.starts_with(project));
    if holds_home(project) || holds_system { source_folder.to_owned() } else { project.to_owned() }
}
