//! The user's options for building and running one solution.

use std::path::PathBuf;

use super::copy::AbsolutePaths;
use super::language::Language;
use crate::problems::Problem;
use crate::process::Limits;

#[derive(Clone)]
pub(crate) struct Setup {
    pub problem: Problem,
    pub limits: Limits,
    pub language: Option<Language>,
    pub input_file: Option<PathBuf>,
    pub output_file: Option<PathBuf>,
    pub sanitize: bool,
    /// `None` lets the judge try both choices.
    pub paths: Option<AbsolutePaths>,
}
