//! Runs a solution, and compares its output with the right answers.
//!
//! ```
//! use gcj_judge::{Strictness, compare};
//!
//! let expected = b"Case #1: YES\nCase #2: NO\n";
//! assert!(compare(expected, b"Case #1:  YES\r\nCase #2: NO", Strictness::Tokens).is_none());
//!
//! let mismatch = compare(expected, b"Case #1: YES\nCase #2: YES\n", Strictness::Tokens).unwrap();
//! assert_eq!((mismatch.first_case, mismatch.bad_cases), (2, 1));
//! ```

mod compare;
#[doc(hidden)]
pub mod contests;
#[doc(hidden)]
pub mod data;
mod dice;
#[doc(hidden)]
pub mod process;

pub use compare::{Mismatch, MismatchKind, Strictness, compare};
