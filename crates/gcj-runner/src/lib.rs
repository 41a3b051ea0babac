//! Builds and runs a stranger's source, in a sandbox and within limits. It names no problem.
//!
//! [`Prepared::from_source`] makes a [`Solution`] of a source file, and [`Solution::run`] runs that on
//! one input. Under both lies [`process`], which runs any one program.
//!
//! This crate is a part of `gcj-judge`. It offers no API to users, and may change in any release.

#![expect(missing_docs, reason = "a field whose name says it all needs no comment here")]

pub mod process;
mod real_path;
mod solution;

pub use real_path::real_path;
pub use solution::{
    AnswerPlace, Language, NoEntryPoint, OwnFolder, Prepared, Refusal, RunOutput, Sandbox, Setup,
    Solution, defines_class, imports, undefined_names,
};
