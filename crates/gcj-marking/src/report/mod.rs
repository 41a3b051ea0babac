//! Writes the results of marking. Nothing here decides a score.
//!
//! `grades`, `gradebook` and `roster` are the tables, `feedback` is what a student gets, and
//! `out_folder` puts the files in place.

pub mod feedback;
pub mod gradebook;
pub mod grades;
pub mod misfits;
pub mod out_folder;
pub mod roster;
mod table;
