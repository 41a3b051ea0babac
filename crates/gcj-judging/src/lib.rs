//! Judges one solution: which files to run, its verdicts, a small input that breaks it, and its report.
//!
//! A [`Plan`] lists the files for some [`Settings`]. [`judge`] runs a solution on them, and a
//! [`Report`](report::Report) puts the [`Judgement`] into words or JSON.
//!
//! This crate is a part of `gcj-judge`. It offers no API to users, and may change in any release.

#![expect(missing_docs, reason = "a field whose name says it all needs no comment here")]

mod judging;
pub mod report;

pub use judging::{FileChoice, Judgement, Observer, Plan, Settings, Verdict};
pub use judging::{LETTER_CASE_NOTE, differs_in_letter_case, in_parallel, judge, limits};
