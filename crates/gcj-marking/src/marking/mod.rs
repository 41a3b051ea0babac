//! Decides what other people's work scores: one source for `grade`, and one student for `gradebook`.
//!
//! For a student, `roles` sorts her files, `placing` finds the problem of each source, and that
//! problem's `grader` judges it and gives it a `score`. `leftovers` then looks at every file that
//! earned no score, so that no work is lost in silence. `student` runs those steps. Nothing here prints.

mod fault;
mod grader;
mod judged_code;
mod leftovers;
mod placing;
mod result;
mod roles;
mod score;
mod student;

pub use self::fault::Fault;
pub use self::grader::{Grader, SourceResult};
pub use self::result::{StudentResult, Total};
pub use self::score::Score;
pub use self::student::Round;
