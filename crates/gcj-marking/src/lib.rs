//! Marks a class: who is who, which file counts, the table, and the feedback.
//!
//! `finding` reads a [`Download`] into students, or folders into [`Submissions`]. In `marking`, a
//! [`Round`] marks one student and a [`Grader`] one source. [`report`] writes the tables and the files
//! to hand back. To understand how one solution is judged, you can skip all of this.
//!
//! This crate is a part of `gcj-judge`. It offers no API to users, and may change in any release.

#![expect(missing_docs, reason = "a field whose name says it all needs no comment here")]

mod finding;
mod marking;
pub mod report;

pub use finding::download::Download;
pub use finding::paths::folder_names;
pub use finding::submissions::Submissions;
pub use marking::{Grader, Round};
