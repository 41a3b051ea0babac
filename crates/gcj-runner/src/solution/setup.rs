//! The user's options for building and running one solution.

use std::path::{Path, PathBuf};

use gcj_testkit::testdata::ProblemRef;

use super::language::Language;
use super::sandbox::Sandbox;
use crate::process::Limits;

#[derive(Clone)]
pub struct Setup {
    pub problem: ProblemRef,
    pub limits: Limits,
    pub language: Option<Language>,
    pub input_file: Option<PathBuf>,
    pub output_file: Option<PathBuf>,
    pub sanitize: bool,
    /// Every build and run of a SOURCE happens in this. A COMMAND never does.
    pub sandbox: Option<Sandbox>,
}

impl Setup {
    /// The same setup, for a student whose work is all in `folder`.
    pub fn for_work_in(&self, folder: &Path) -> Self {
        Self { sandbox: self.sandbox.as_ref().map(|it| it.for_work_in(folder)), ..self.clone() }
    }
}
