//! What a source brings in.

use std::path::PathBuf;

/// The extension may be left out.
#[derive(Debug, PartialEq)]
pub(crate) enum Import {
    /// A file or a folder, by its path from the source's folder.
    Path(PathBuf),
    /// A name that an installed library may have too.
    Module(String),
}
