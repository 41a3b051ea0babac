//! Reports.

mod json;
mod text;
