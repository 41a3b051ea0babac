//! Finds where a path really leads, so that two paths can be compared.

use std::path::{self, Path, PathBuf};

/// The absolute path without links, for a file or a folder that need not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or(path.to_owned());
    for ancestor in path.ancestors() {
        if let (Ok(real), Ok(rest)) = (ancestor.canonicalize(), path.strip_prefix(ancestor)) {
            return path_clean::clean(real.join(rest));
        }
    }
    path
}
