//! Stands in for `sandbox` on the systems that have none.

use std::io;
use std::path::PathBuf;

use crate::process::job::Access;

pub(in crate::process) fn within<T>(
    _access: &Access,
    _group: i32,
    _start: impl FnOnce() -> io::Result<T>,
) -> io::Result<T> {
    Err(io::Error::other("the judge has a sandbox only for Linux, on x86-64 and 64-bit ARM"))
}

pub(crate) fn system_places() -> &'static [PathBuf] {
    &[]
}
