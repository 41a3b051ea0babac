//! Recognises, by their paths, the files that tools leave among a student's work.
//!
//! In `ann/.git/HEAD` the tool's part is `ann/.git/`. It is never marked.
//! A build folder is different, because a student may save her only source there by mistake.

use std::collections::HashSet;

use gcj_runner::Language;

/// Node keeps a project's libraries among its files, so this is the one tool's folder that is copied.
pub(super) const NODE_LIBRARIES: &str = "node_modules";
/// These folders hold installed libraries, caches, old versions, or the scripts that check a push.
const TOOL_FOLDERS: [&str; 13] = [
    "site-packages",
    NODE_LIBRARIES,
    "__pycache__",
    "__MACOSX",
    "CMakeFiles",
    ".git",
    ".github",
    ".hg",
    ".svn",
    ".venv",
    ".history",
    ".metadata",
    ".ipynb_checkpoints",
];
const BUILD_FOLDERS: [&str; 5] = ["build", "dist", "target", "venv", "env"];
const SYSTEM_FILES: [&str; 2] = ["Thumbs.db", "desktop.ini"];
/// Python writes this file at the top of a virtual environment, beside [`VENV_FOLDERS`].
const VENV_FILE: &str = "pyvenv.cfg";
const VENV_FOLDERS: [&str; 7] = ["bin", "etc", "include", "lib", "lib64", "scripts", "share"];
const VENV_SCRIPT_FOLDERS: [&str; 2] = ["bin", "scripts"];
/// Cargo writes this file in its `target` folder, which may hold thousands of files.
const CACHE_FILE: &str = "CACHEDIR.TAG";

/// Some folders are a tool's only because of a file beside or inside them, so this holds all paths.
pub(super) struct ToolFiles<'a> {
    paths: HashSet<&'a str>,
}

impl<'a> ToolFiles<'a> {
    /// The paths are written with `/`.
    pub fn among(paths: impl IntoIterator<Item = &'a str>) -> Self {
        Self { paths: paths.into_iter().collect() }
    }

    /// The start of `path` that is a tool's or hidden: the file, or a folder with its final `/`.
    /// Returns `None` if the file may be a student's work.
    pub fn part_of<'p>(&self, path: &'p str) -> Option<&'p str> {
        let has_file = |folder: &str, name: &str| self.paths.contains(&*format!("{folder}{name}"));
        let mut parent = "";
        for (slash, _) in path.match_indices('/') {
            let (name, folder) = (&path[parent.len()..slash], &path[..=slash]);
            let is_in_venv = is_venv_folder(name) && has_file(parent, VENV_FILE);
            let is_cache = is_build_folder(name) && has_file(folder, CACHE_FILE);
            if name.starts_with('.') || is_tool_folder(name) || is_in_venv || is_cache {
                return Some(folder);
            }
            parent = folder;
        }
        let name = &path[parent.len()..];
        let is_tool_file =
            name.starts_with('.') || name == VENV_FILE || SYSTEM_FILES.contains(&name);
        is_tool_file.then_some(path)
    }

    /// A student may save a source under a hidden name, or among the scripts of her virtual
    /// environment. The tools' other folders hold only what was installed or built.
    pub fn may_be_own_source(&self, path: &str) -> bool {
        if Language::of(path.as_ref()).is_none() || path.split('/').any(is_tool_folder) {
            return false;
        }
        match self.part_of(path) {
            Some(part) => {
                let name = part.trim_end_matches('/').rsplit('/').next().unwrap_or(part);
                name.starts_with('.') || VENV_SCRIPT_FOLDERS.contains(&name.to_lowercase().as_str())
            }
            None => true,
        }
    }
}

/// Whether the name alone shows that a folder is a tool's.
pub(super) fn is_tool_folder(name: &str) -> bool {
    TOOL_FOLDERS.contains(&name)
}

fn is_venv_folder(name: &str) -> bool {
    VENV_FOLDERS.contains(&name.to_lowercase().as_str())
}

fn is_build_folder(name: &str) -> bool {
    BUILD_FOLDERS.contains(&name) || name.starts_with("cmake-build")
}

/// For `ann/build/a/B.py`, this is `ann/build`.
pub fn build_folder(path: &str) -> Option<&str> {
    let mut folders = path.match_indices('/').map(|(slash, _)| &path[..slash]);
    folders.find(|folder| folder.rsplit('/').next().is_some_and(is_build_folder))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_tools_part_of_a_folder_is_the_tools() {
        let tools = ToolFiles::among(["ann/pyvenv.cfg", "bob/target/CACHEDIR.TAG"]);
        for (path, part) in [
            ("ann/B.py", None),
            ("ann/Lib/os.py", Some("ann/Lib/")),
            ("bob/lib/words.py", None),
            ("bob/target/debug/b", Some("bob/target/")),
            ("cat/target/B.py", None),
            ("cat/.git/hooks/a", Some("cat/.git/")),
            ("cat/.DS_Store", Some("cat/.DS_Store")),
            (".late/dan/B.py", Some(".late/")),
        ] {
            assert_eq!(tools.part_of(path), part, "{path}");
        }
    }

    #[test]
    fn what_was_installed_or_built_is_not_the_students_source() {
        let tools = ToolFiles::among(["venv/pyvenv.cfg", "target/CACHEDIR.TAG"]);
        for (path, may_be_own) in [
            (".B.py", true),
            (".old/lib/B.py", true),
            ("venv/Scripts/B.py", true),
            ("venv/bin/activate", false),
            ("venv/lib/B.py", false),
            ("target/package/main.rs", false),
            (".old/.history/B.py", false),
        ] {
            assert_eq!(tools.may_be_own_source(path), may_be_own, "{path}");
        }
    }
}
