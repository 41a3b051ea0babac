//! What tools leave among a student's files.

use std::ffi::OsStr;
use std::path::Path;

const TOOL_FOLDERS: [&str; 9] = [
    "venv",
    "site-packages",
    "node_modules",
    "__pycache__",
    "__MACOSX",
    "build",
    "dist",
    "target",
    "CMakeFiles",
];
const SYSTEM_FILES: [&str; 2] = ["Thumbs.db", "desktop.ini"];
/// Python marks a virtual environment of any name with this file.
pub(super) const VENV_MARK: &str = "pyvenv.cfg";

pub(super) fn is_tool_folder_name(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with('.') || name.starts_with("cmake-build") || TOOL_FOLDERS.contains(&&*name)
}

pub(super) fn is_tool_folder(path: &Path) -> bool {
    path.is_dir()
        && (path.file_name().is_some_and(is_tool_folder_name) || path.join(VENV_MARK).exists())
}

pub(super) fn is_hidden_file(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || SYSTEM_FILES.iter().any(|known| name == *known)
}

/// A starter repository has these before any student touches it.
pub(crate) fn is_boilerplate(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    stem.eq_ignore_ascii_case("readme") || stem.eq_ignore_ascii_case("license")
}
