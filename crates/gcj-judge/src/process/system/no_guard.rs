//! Stands in for Linux's `guard` and `tracer` on the systems that cannot restrict a program's writes.

use std::ffi::OsString;
use std::io;
use std::path::Path;

pub(crate) fn has_guard() -> bool {
    false
}

pub(in crate::process) fn guarded<T>(
    _folder: &Path,
    start: impl FnOnce() -> io::Result<T>,
) -> io::Result<T> {
    start()
}

pub(crate) fn tracer_command() -> Vec<OsString> {
    Vec::new()
}

pub(crate) fn run_if_tracer(_words: &[OsString]) -> Option<io::Result<()>> {
    None
}
