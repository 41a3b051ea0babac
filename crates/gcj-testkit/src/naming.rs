//! Tells which problem a file or a folder is named after.

use std::path::Path;

/// What people call a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names {
    /// The name of its crate and its program, such as `fairsquare`.
    pub name: &'static str,
    /// Such as `Fair and Square`.
    pub title: &'static str,
}

/// The problem that the last part of `path` starts with, as `treasure-large.in` does.
pub fn problem_named_by(path: &Path, problems: &[Names]) -> Option<&'static str> {
    let part = path.file_name()?.to_str()?.to_ascii_lowercase();
    let starts_part = |name: &str| {
        part.strip_prefix(name).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    };
    for problem in problems {
        if starts_part(problem.name) || starts_part(&problem.title.to_lowercase().replace(' ', "_"))
        {
            return Some(problem.name);
        }
    }
    None
}
