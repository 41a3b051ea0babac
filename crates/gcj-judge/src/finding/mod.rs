//! Finds test files and submissions among the user's files.

pub(crate) mod stored;
pub(crate) mod submissions;
