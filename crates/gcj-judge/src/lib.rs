//! Tells whether a solution to one of five contest problems is right, and finds a small input that
//! breaks it. That is the `gcj-judge` program; as a library, this crate offers its comparison.
//!
//! ```
//! use gcj_judge::{Strictness, compare};
//!
//! let expected = b"Case #1: YES\nCase #2: NO\n";
//! assert!(compare(expected, b"Case #1:  YES\r\nCase #2: NO", Strictness::Tokens).is_none());
//!
//! let lower_case = b"case #1: yes\ncase #2: no\n";
//! assert!(compare(expected, lower_case, Strictness::Tokens).is_some());
//! assert!(compare(expected, lower_case, Strictness::TokensIgnoringCase).is_none());
//!
//! let mismatch = compare(expected, b"Case #1: YES\nCase #2: YES\n", Strictness::Tokens).unwrap();
//! assert_eq!((mismatch.first_case, mismatch.bad_cases), (2, 1));
//! ```

#[doc(hidden)]
pub mod cli;
mod export;
mod finding;
mod judging;
mod marking;
#[doc(hidden)]
pub mod problems;
#[doc(hidden)]
pub mod process;
mod report;
mod solution;

pub use gcj_testkit::{Mismatch, MismatchKind, Strictness, compare};
