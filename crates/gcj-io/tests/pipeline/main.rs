//! The pipeline, on a toy problem.

mod failures;
mod order;
mod pipes;
mod threads;
mod toy;
