//! The type for one import of a source, in any language.

use std::path::PathBuf;

/// An import may leave out the file's extension.
#[derive(Debug, PartialEq)]
pub(in crate::solution) enum Import {
    /// A file or a folder, by its path from the source's folder.
    Path(PathBuf),
    /// A name that an installed library may have too.
    Module(String),
}
