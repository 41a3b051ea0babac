//! Turns a judgement into text for people, and into JSON for programs. Nothing here decides a score.
//!
//! `text` lays out the `facts` with `summary` and `hints`, and `json` gives the same. `save` writes a
//! counterexample's files.

pub mod brief;
mod facts;
mod hints;
pub mod json;
pub mod save;
pub mod style;
mod summary;
pub mod text;

pub use facts::{Report, diagnose};
