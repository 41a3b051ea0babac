//! Finds the files of a compiler's or an interpreter's installation.
//!
//! A program in `PREFIX/bin` keeps its files in the usual parts of `PREFIX`. The rest of that folder
//! may be the user's: a virtual environment is often made beside one's work, and `~/.cargo/bin` holds
//! our solvers. So for conda's `/opt/env/bin/g++`:
//!
//! ```text
//! open     lib/  libexec/  include/  x86_64-conda-linux-gnu/  bin/x86_64-conda-linux-gnu-ld
//! closed   etc/  share/  marks.csv  bin/lawnmower
//! ```

use std::env::consts::ARCH;
use std::path::{Path, PathBuf};

use crate::real_path;
use crate::solution::source::names_in;

/// JDK 8 keeps its runtime in `jre`.
const PREFIX_PARTS: [&str; 6] = ["lib", "lib64", "libexec", "include", "jre", "pyvenv.cfg"];
/// A compiler needs these programs beside it.
const HELPERS: [&str; 3] = ["as", "ld", "java"];
/// Homebrew gives each package a prefix of its own in this folder, and they use each other.
const HOMEBREW_PACKAGES: &str = "Cellar";

/// Some of the paths may not exist.
pub(super) fn files_of(program: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    // In a virtual environment, the program is a link to the real Python, and both have files.
    for program in [program.to_owned(), real_path(program)] {
        if let Some(bin) = program.parent() {
            files.extend(entries_where(bin, is_helper));
            files.extend(bin.parent().map(parts_of_prefix).unwrap_or_default());
        }
        if let Some(packages) = program.ancestors().find(|it| it.ends_with(HOMEBREW_PACKAGES)) {
            files.push(packages.to_owned());
            files.extend(packages.parent().map(parts_of_prefix).unwrap_or_default());
        }
        files.push(program);
    }
    files
}

fn parts_of_prefix(prefix: &Path) -> Vec<PathBuf> {
    let mut parts = entries_where(prefix, is_named_for_target);
    parts.extend(PREFIX_PARTS.map(|part| prefix.join(part)));
    parts
}

/// PyPy keeps a shared library beside its program, as `libpypy3.9-c.so`.
fn is_helper(name: &str) -> bool {
    let is_shared_library = name.starts_with("lib") && name.contains(".so");
    HELPERS.contains(&name) || is_named_for_target(name) || is_shared_library
}

/// GCC names its tools, and the folder of its own C library, like `x86_64-conda-linux-gnu`.
fn is_named_for_target(name: &str) -> bool {
    name.starts_with(ARCH) && name.contains("-linux-")
}

fn entries_where(folder: &Path, is_wanted: fn(&str) -> bool) -> Vec<PathBuf> {
    let mut names = names_in(folder);
    names.retain(|name| is_wanted(&name.to_string_lossy()));
    names.iter().map(|name| folder.join(name)).collect()
}
