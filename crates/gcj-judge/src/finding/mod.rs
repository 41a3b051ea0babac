//! Finds test files, submissions and students, in folders and zips.

pub(crate) mod clutter;
mod download_names;
pub(crate) mod stored;
pub(crate) mod students;
pub(crate) mod submissions;
pub(crate) mod unique;
pub(crate) mod unpack;
