//! Finds files on the disk and in zips: the user's test files, the sources that `grade` marks, and
//! the students in the download that `gradebook` marks. Nothing here runs a program.

pub(crate) mod contents;
pub(crate) mod download;
mod listing;
pub(crate) mod names;
pub(crate) mod stored;
pub(crate) mod submissions;
pub(crate) mod tool_files;
pub(crate) mod unique;

use std::path::{self, Path, PathBuf};

/// The absolute path without links, for a file or a folder that need not exist yet.
fn real_path(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or(path.to_owned());
    for ancestor in path.ancestors() {
        if let (Ok(real), Ok(rest)) = (ancestor.canonicalize(), path.strip_prefix(ancestor)) {
            return path_clean::clean(real.join(rest));
        }
    }
    path
}
