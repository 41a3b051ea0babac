//! The core files: what they hold, and that they catch every flawed solver on every seed.

mod experiments;
mod sillysudoku;
#[path = "../flawed/solvers/mod.rs"]
mod solvers;
mod treasure;
