//! Marks other people's work: one source, for `grade`, or all of one student's, for `gradebook`.

mod marker;
mod placing;
mod roles;
mod student;

pub(crate) use self::marker::{HandedBack, Marked, Marker};
pub(crate) use self::student::{FEEDBACK_NAME, mark_student};
