//! Finds files on the disk and in zips: the sources that `grade` marks, and the students in the
//! download that `gradebook` marks. Nothing here runs a program.

pub mod contents;
pub mod download;
mod listing;
pub mod names;
pub mod paths;
pub mod submissions;
pub mod tool_files;
