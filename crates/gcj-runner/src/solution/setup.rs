//! The user's options for building and running one solution.

use std::path::PathBuf;
use std::sync::Arc;

use gcj_testkit::testdata::ProblemRef;

use super::language::Language;
use super::sandbox::Sandbox;
use crate::process::Limits;

#[derive(Clone)]
pub struct Setup {
    pub problem: ProblemRef,
    /// An old input of any of these is no table.
    pub all_problems: Vec<ProblemRef>,
    pub limits: Limits,
    pub language: Option<Language>,
    pub input_file: Option<PathBuf>,
    pub output_file: Option<PathBuf>,
    pub sanitize: bool,
    /// Every build and run of a SOURCE happens in this. A COMMAND never does.
    pub sandbox: Option<Sandbox>,
    pub own_folder: OwnFolder,
    /// This is told why a build takes long. The text is safe to print.
    pub on_progress: Arc<dyn Fn(&str) + Send + Sync>,
}

impl Setup {
    pub(super) fn sanitizes(&self, language: Language) -> bool {
        self.sanitize && language.can_be_sanitized()
    }
}

/// Where a source's own files are. In the sandbox, it gets no others.
#[derive(Clone)]
pub enum OwnFolder {
    /// The user tests one source. Its folder is its own, or the project that holds its `src` is.
    AroundSource,
    /// All of one student's work is in this folder.
    Given(PathBuf),
    /// The source lies loose in this folder, among other people's files.
    Loose(PathBuf),
}

impl Setup {
    /// The same setup, for one student of a class.
    pub fn for_student(&self, own_folder: OwnFolder) -> Self {
        let sandbox = match (&self.sandbox, &own_folder) {
            (Some(sandbox), OwnFolder::Given(folder)) => Some(sandbox.for_work_in(folder)),
            _ => self.sandbox.clone(),
        };
        Self { sandbox, own_folder, ..self.clone() }
    }
}
