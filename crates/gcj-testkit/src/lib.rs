//! What the problems' generators, the judge and `cargo xtask` share. It names no problem.
//!
//! Only the comparison of outputs is part of the API. The hidden modules may change in any release.

mod compare;
#[doc(hidden)]
pub mod lines;
#[doc(hidden)]
pub mod naming;
#[doc(hidden)]
pub mod test_files;
#[cfg(feature = "testdata")]
#[doc(hidden)]
pub mod testdata;

pub use compare::{Mismatch, MismatchKind, Strictness, compare};
